{#- Pieces that several sheets share. -#}

{% set terms = ["cluster", "clustering", "k-means", "k-value", "centroid", "iteration", "convergence", "unsupervised"] %}

{#- The top of a pupil's page. `badge` is "group" for the group's number, or any text. -#}
{% macro masthead(heading, badge="group") %}
<p style="kicker" height="5.2" keep="">{{ kicker }}</p>
<row columns="* 40" valign="centre">
  <h1 style="title" height="9.2">{{ heading }}</h1>
  {% if badge %}{{ pill(badge) }}{% endif %}
</row>
{% endmacro %}

{% macro pill(badge="group") %}
<callout tone="cream" align="centre" style="strong">
  {% if badge == "group" %}<slot name="group" height="5.4"/>{% else %}<p height="5.4">{{ badge }}</p>{% endif %}
</callout>
{% endmacro %}

{#- The top of a teacher's first page, with a few pictures for company. -#}
{% macro letterhead(heading, summary, figures, width=19) %}
<row columns="* {% for _ in figures %}19 {% endfor %}" gap="1" valign="end">
  <stack>
    <p style="kicker" height="4.4">{{ kicker }}</p>
    <h1 style="title">{{ heading }}</h1>
    <p style="quiet">{{ summary }}</p>
  </stack>
  {% for figure in figures %}<figure of="{{ figure }}" width="{{ width }}" align="end"/>{% endfor %}
</row>
{% endmacro %}

{#- A paragraph whose first words are bold, from the strings `key` and `key-text`. -#}
{% macro lead_in(key) %}<p><b>{{ t(key) }}</b> {{ t(key ~ "-text") }}</p>{% endmacro %}

{% macro step_text(step, computes_means=false) -%}
{{ t("step-move-computed" if step == "move" and computes_means else "step-" ~ step ~ "-text") }}
{%- endmacro %}

{% macro role_list() %}
{% for role in ["reader", "measurer", "scribe"] %}<p style="plain"><b>{{ t("role-" ~ role)|sentence }}</b> {{ t("role-" ~ role ~ "-task") }}</p>{% endfor %}
{% endmacro %}

{% macro diagram(name, index=0) %}<figure of="{{ draw.diagram(name, index) }}" alt="{{ t('diagram-' ~ name) }}"/>{% endmacro %}

{% macro star(index, width=9) %}
<figure of="{{ draw.star(index) }}" width="{{ width }}" align="centre" alt="{{ t('star-alt', letter='ABCDEF'[index]) }}"/>
{% endmacro %}

{% macro garment(item, width) %}
<figure of="{{ draw.garment(item) }}" width="{{ width }}" align="centre" alt="{{ t('item-' ~ item) }}"/>
{% endmacro %}

{#- Questions with lines to answer on. -#}
{% macro questions(keys, lines=1) %}
<list marker="numbers">
  {% for key in keys %}<item><p style="plain">{{ t(key) }}</p><field lines="{{ lines }}"/></item>{% endfor %}
</list>
{% endmacro %}

{% macro story_text() %}
{% for paragraph in story or [t("story-opening"), t("story-task", count=card_count)] %}<p>{{ paragraph }}</p>{% endfor %}
{% endmacro %}

{% macro file_table() %}
<table columns="58 18 18 *">
  <head><th>{{ t("list-file") }}</th><th>{{ t("list-pages") }}</th><th>{{ t("list-paper") }}</th><th>{{ t("list-how") }}</th></head>
  {% for file in files %}
  <tr><td>{{ file.file }}</td><td>{{ file.pages }}</td><td>{{ file.paper }}</td><td>{{ file.how }}</td></tr>
  {% endfor %}
</table>
{% endmacro %}

{#- A table of terms: the strings `prefix-key` and `prefix-key-text` for each key. -#}
{% macro definitions(prefix, keys, width=44) %}
<table columns="{{ width }} *">
  {% for key in keys %}<tr><th>{{ t(prefix ~ "-" ~ key) if prefix == "term" else t(prefix ~ "-" ~ key)|sentence }}</th><td>{{ t(prefix ~ "-" ~ key ~ "-text") }}</td></tr>{% endfor %}
</table>
{% endmacro %}

{#- The table of rounds, for the stars with these indices. Empty to write in, or filled from a game. -#}
{% macro round_table(stars, game, height, counts_switches) %}
{% set height = 6 if game else height %}
<table columns="19 {% for _ in stars %}* {% endfor %}{% if counts_switches %}24 {% endif %}{% for _ in stars %}1.9* {% endfor %}"
       ruling="grid" valign="centre" padding="0.15" align="centre">
  <head>
    <td/>
    <th span="{{ stars|length }}" divided="">{{ t("rounds-counts") }}</th>
    {% if counts_switches %}<td divided=""/>{% endif %}
    <th span="{{ stars|length }}" divided="">{{ t("rounds-places") }}</th>
  </head>
  <head>
    <th>{{ t("round")|sentence }}</th>
    {% for index in stars %}<th {% if loop.first %}divided=""{% endif %}>{{ star(index, 6 if game else 9) }}</th>{% endfor %}
    {% if counts_switches %}<th divided="">{{ t("rounds-switched") }}</th>{% endif %}
    {% for index in stars %}<th {% if loop.first %}divided=""{% endif %}>{{ star(index, 6 if game else 9) }}</th>{% endfor %}
  </head>
  <tr height="{{ height }}">
    <th tone="cream" span="{{ stars|length + (2 if counts_switches else 1) }}" align="end">{{ t("throw") }}</th>
    {% for index in stars %}<td tone="cream" {% if loop.first %}divided=""{% endif %}>{{ game.start[index] if game else blank_place() }}</td>{% endfor %}
  </tr>
  {% for round in (game.rounds if game else range(8)) %}
  <tr height="{{ height }}">
    <th>{{ loop.index }}</th>
    {% for index in stars %}<td {% if loop.first %}divided=""{% endif %}>{% if game %}{{ round.counts[index] }}{% endif %}</td>{% endfor %}
    {% if counts_switches %}<td divided="">{% if loop.first %}–{% elif game %}{{ round.switched }}{% endif %}</td>{% endif %}
    {% for index in stars %}<td {% if loop.first %}divided=""{% endif %}>{{ round.places[index] if game else blank_place() }}</td>{% endfor %}
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro blank_place() %}<span style="quiet">{{ "(       ,       )" }}</span>{% endmacro %}

{#- More than four stars take two tables. One that pupils write in is never split. -#}
{% macro round_tables(k, game=none) %}
{% for stars in range(k)|batch(4 if k == 4 else 3) %}
{% set table = round_table(stars, game, 8.2 if k > 4 else 9.5 if is_tall else 8.5, loop.first) %}
{% if game %}{{ table }}{% else %}<stack style="table">{{ table }}</stack>{% endif %}
{% endfor %}
{% endmacro %}
