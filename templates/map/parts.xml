{#- Pieces that several of this lesson's sheets share. -#}

{% set terms = ["cluster", "clustering", "k-means", "k-value", "centroid", "iteration", "convergence", "unsupervised"] %}

{% macro step_text(step, computes_means=false) -%}
{{ t("step-move-computed" if step == "move" and computes_means else "step-" ~ step ~ "-text") }}
{%- endmacro %}

{% macro role_list() %}
{% for role in ["reader", "measurer", "scribe"] %}<p style="plain"><b>{{ t("role-" ~ role)|sentence }}</b> {{ t("role-" ~ role ~ "-task") }}</p>{% endfor %}
{% endmacro %}

{% macro diagram(name, index=0) %}<figure of="{{ draw_diagram(name, index) }}" alt="{{ t('diagram-' ~ name) }}"/>{% endmacro %}

{% macro star(index, width=9) %}
<figure of="{{ draw_star(index) }}" width="{{ width }}" align="centre" alt="{{ t('star-alt', letter='ABCDEF'[index]) }}"/>
{% endmacro %}

{% macro story_text() %}
{% for paragraph in story or [t("story-opening"), t("story-task", count=card_count)] %}<p>{{ paragraph }}</p>{% endfor %}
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
