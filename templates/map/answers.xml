{#- "wide" and "narrow" stand beside the overlay; "rounds" is the game round by round. -#}
{% from "shared/teacher-parts.xml" import letterhead %}
{% from "map/parts.xml" import star %}
{% set caption = t("map-caption", across=axes[0], up=axes[1], count=k) %}

{#- The rounds in figures, for the stars with these indices. -#}
{% macro round_table(stars, counts_switches) %}
<table columns="19 {% for _ in stars %}* {% endfor %}{% if counts_switches %}24 {% endif %}{% for _ in stars %}1.9* {% endfor %}"
       ruling="grid" valign="centre" padding="0.15" align="centre">
  <head>
    <td/>
    <th span="{{ stars|length }}" divided="">{{ t("rounds-counts") }}</th>
    {% if counts_switches %}<td divided=""/>{% endif %}
    <th span="{{ stars|length }}" divided="">{{ t("star")|sentence }}</th>
  </head>
  <head>
    <th>{{ t("round")|sentence }}</th>
    {% for index in stars %}<th {% if loop.first %}divided=""{% endif %}>{{ star(index, 6) }}</th>{% endfor %}
    {% if counts_switches %}<th divided="">{{ t("rounds-switched") }}</th>{% endif %}
    {% for index in stars %}<th {% if loop.first %}divided=""{% endif %}>{{ star(index, 6) }}</th>{% endfor %}
  </head>
  <tr height="6">
    <th tone="cream" span="{{ stars|length + (2 if counts_switches else 1) }}" align="end">{{ t("throw") }}</th>
    {% for index in stars %}<td tone="cream" {% if loop.first %}divided=""{% endif %}>{{ game.start[index] }}</td>{% endfor %}
  </tr>
  {% for round in game.rounds %}
  <tr height="6">
    <th>{{ loop.index }}</th>
    {% for index in stars %}<td {% if loop.first %}divided=""{% endif %}>{{ round.counts[index] }}</td>{% endfor %}
    {% if counts_switches %}<td divided="">{{ "–" if loop.first else round.switched }}</td>{% endif %}
    {% for index in stars %}<td {% if loop.first %}divided=""{% endif %}>{{ round.places[index] }}</td>{% endfor %}
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro ending(game) %}{{ t("run-settled" if game.settled else "run-unsettled", count=game.rounds|length) }}{% endmacro %}

{% macro members(game, width) %}
{% for ids in game.members %}
<row columns="{{ width }} *" gap="2" valign="centre" style="{{ 'plain' if part == 'narrow' else 'figure' }}">
  {{ star(loop.index0, width) }}
  {% set numbers = ids or t("run-nobody") %}
  {#- A bank of 200 cards would not fit beside the map. -#}
  <p style="plain">{{ numbers if part == "rounds" or card_count <= (30 if part == "narrow" else 100) else t("card-count-short", count=game.rounds[-1].counts[loop.index0]) }}</p>
</row>
{% endfor %}
{% endmacro %}

{% if part == "rounds" %}
{{ letterhead(t("title-answers"), caption) }}
<p>{{ t("run-caveat") }} {{ t("rule-" ~ rule) }} {{ ending(game) }}</p>
{% for maps in range(game.rounds|length + 1)|batch(4) %}
<row columns="* * * *" gap="5">
  {% for number in maps %}
  <stack>
    <h2 style="subhead">{{ t("run-after", round=number) if number else t("throw") }}</h2>
    <figure of="{{ game.rounds[number - 1].figure if number else game.start_figure }}" alt="{{ game.rounds[number - 1].alt if number else game.start_alt }}"/>
  </stack>
  {% endfor %}
</row>
{% endfor %}
<h2>{{ t("run-sheet") }}</h2>
{% for stars in range(k)|batch(4 if k == 4 else 3) %}{{ round_table(stars, loop.first) }}{% endfor %}
<h2>{{ t("run-other") }}</h2>
{% if other %}
<row columns="* * 2.1*" gap="5">
  <figure of="{{ other.start_figure }}" alt="{{ other.start_alt }}"/>
  <figure of="{{ other.ending_figure }}" alt="{{ other.rounds[-1].alt }}"/>
  <stack>
    <p>{{ t("run-other-text", throw=other.start|join(" ")) }} {{ ending(other) }}</p>
    {{ members(other, 6) }}
  </stack>
</row>
{% else %}
<p>{{ t("run-no-other") }}</p>
{% endif %}

{% else %}
<p style="kicker" height="{{ 10.4 if part == 'narrow' and kicker|length > 25 else 5.2 }}">{{ kicker }}</p>
<h1 style="{{ 'panel-title' if part == 'narrow' else 'h1' }}">{{ t("title-answers") }}</h1>
{% if part == "wide" %}<p style="lead">{{ caption }}</p>{% endif %}
<callout tone="cream"><p>{{ t("run-caveat") }}</p></callout>
<p><b>{{ t("throw") }}:</b> {{ game.start|join(" ") }}</p>
<p>{{ ending(game) }} {{ t("run-legend") }}</p>
{% if part == "wide" or rule == "exact" %}<p>{{ t("rule-" ~ rule) }}</p>{% endif %}
<h2 style="h3">{{ t("run-ending") }}</h2>
{{ members(game, 9) }}
<spring/>
{% if part == "wide" %}<figure of="{{ draw.scale_line }}"/>{% endif %}
<p style="fine">{{ footer }}</p>
{% endif %}
