{#- What the game's sheet, slides, key and guide share. -#}
{% set customers = "ABCDEF" %}
{% set rules = ["alike", "suggest", "swap"] %}

{#- The string, or its twin about clips for the older pupils. -#}
{% macro by_age(key) %}{{ t(key ~ "-senior" if is_senior else key) }}{% endmacro %}
{% macro rule(key) %}<b style="subhead">{{ t("turn-" ~ key) }}:</b> {{ t("turn-" ~ key ~ "-text") }}{% endmacro %}
{% macro thing(number, width) %}<figure of="{{ things[number - 1].picture }}" width="{{ width }}" align="centre" alt="{{ t(things[number - 1].name) }}" style="plain"/>{% endmacro %}
{% macro round_name(number) %}{{ t("round")|sentence }} {{ number }}{% endmacro %}

{#- Each customer's line, with a pair of boxes for each of the `rounds`. `start` and `turns` fill it in. -#}
{% macro ledger(rounds, height, start=none, turns=none, has_cards=false, has_rolls=false) %}
<stack style="table">
<table style="plain" columns="9 {{ 19 if has_cards else '' }} * * * {% for _ in rounds %}{{ '1.3* 1.3* 1.3*' if has_rolls else '1.3* 1.3*' }} {% endfor %}" ruling="grid" valign="centre" align="centre" padding="0.08">
  <head>
    <td span="{{ 2 if has_cards else 1 }}"/><th span="3">{{ by_age("game-basket") }}</th>
    {% for number in rounds %}<th span="{{ 3 if has_rolls else 2 }}" divided="">{{ round_name(number) }}</th>{% endfor %}
  </head>
  <head>
    <td/>{% if has_cards %}<th><p style="plain" height="5.4">{{ t("game-card") }}</p></th>{% endif %}<td span="3"/>
    {% for _ in rounds %}{% for key in (["game-roll"] if has_rolls else []) + ["game-alike", "game-new"] %}<th {% if loop.first %}divided=""{% endif %}><p style="plain" height="5.4">{{ t(key) }}</p></th>{% endfor %}{% endfor %}
  </head>
  {% for customer in customers %}
  {% set at = loop.index0 %}
  <tr height="{{ height }}">
    <th>{{ customer }}</th>{% if has_cards %}<td/>{% endif %}
    {% for place in range(3) %}<td style="written">{% if start %}{{ start[at][place] }}{% endif %}</td>{% endfor %}
    {% for number in rounds %}
    {% if has_rolls %}<td tone="mist" divided=""/><td tone="mist"/>{% else %}<td tone="mist" divided="">{% if turns %}{{ customers[turns[number - 1][at].alike] }}{% endif %}</td>{% endif %}
    <td style="written">{% if turns %}{{ turns[number - 1][at].thing }}{% endif %}</td>
    {% endfor %}
  </tr>
  {% endfor %}
</table>
</stack>
{% endmacro %}
