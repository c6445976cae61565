{#- The group's sheet, whose `part` is a side, or the rules for a pupil with another home language. -#}
{% from "shared/parts.xml" import art, masthead, own_masthead, crew, aside, task, word_list %}
{% from "shop/game-parts.xml" import rules, rule, by_age, thing, ledger, round_name %}
{% set counts_each = (is_senior or is_challenge) and not start %}

{#- The range, with a line beneath it for each time that the variety is counted. -#}
{% macro stock(lines) %}
<table columns="21 {% for _ in things %}* {% endfor %}19" ruling="grid" valign="centre" align="centre" padding="0.05">
  <head><td/>{% for _ in things %}<th>{{ thing(loop.index, 11.6) }}<p style="plain" height="5.2">{{ loop.index }}</p></th>{% endfor %}<th tone="cream" divided=""><p style="plain" height="5.4">{{ t("game-different") }}</p></th></head>
  {% for number in lines %}<tr height="8.2"><th align="start"><p style="plain" height="5.4">{% if number %}{{ round_name(number) }}{% else %}{{ t("game-start") }}{% endif %}</p></th>{% for _ in things %}<td/>{% endfor %}<td tone="cream" divided=""/></tr>{% endfor %}
</table>
{% endmacro %}

{% if part == "front" %}
<running><p style="subhead">{{ title }}</p></running>
{{ masthead(t("title-table"), "shopkeeper") }}
{{ crew(["customer", "shopkeeper", "scribe", "checker"]) }}
<spring most="3"/>
{% call task(1) %}{{ t("game-printed") if start else by_age("game-pick") }}{% endcall %}
{% for shelf in range(1, 13)|batch(6) if not tightness %}
<row gap="1" align="centre" style="plain">{% for number in shelf %}<stack>{{ thing(number, 14) }}<p style="plain" height="5.4"><b>{{ number }}</b> {{ t(things[number - 1].name) }}</p></stack>{% endfor %}</row>
{% endfor %}
<spring most="3"/>
{% call task(2) %}{{ t("game-turns") }}{% endcall %}
<callout tone="mist" style="figure">
  <row gap="4" style="figure">{% for key in rules %}<p style="plain">{{ rule(key) }}</p>{% endfor %}</row>
  <p style="plain">{{ aside("turn-tie") }} {{ aside("turn-same") }} {{ t("slide-as-now") }}</p>
</callout>
<spring most="3"/>
{{ ledger([1, 2, 3], [8.2, 11, 9.6, 8.2][tightness], start, has_cards=not start) }}
<spring most="3"/>
{% call task(3) %}{{ t("game-tally" if counts_each else "game-count") }}{% endcall %}
{{ stock([0, 1, 2, 3]) }}

{% elif part == "back" %}
<running><p style="subhead">{{ t("shop-compare") }}</p></running>
{{ masthead(t("shop-compare"), "cheering") }}
<row columns="* {{ [58, 48, 36, 24][tightness] }}" gap="6" valign="centre">
  <stack>{% call task(4) %}{{ t("ask-fewer") }}{% endcall %}<field lines="{{ [4, 3, 2, 1][tightness] }}" style="plain"/></stack>
  {{ art("studio" if is_senior else "stall") }}
</row>
<spring most="4"/>
{% call task(5) %}{{ t("game-copy") }}{% endcall %}
<callout tone="mist" style="figure">
  <row columns="16 *" gap="4" valign="centre" style="plain"><figure of="{{ draw.die(5) }}" style="plain"/><p style="plain">{{ aside("game-rule") }}</p></row>
  {% if counts_each %}<field label="{{ t('game-own-rule') }}" lines="{{ 1 if tightness else 2 }}" style="plain"/>{% endif %}
</callout>
<spring most="4"/>
{{ ledger([4, 5], [10, 9, 8.2, 8.2][tightness] if counts_each else 11 - tightness, has_rolls=true) }}
<spring most="4"/>
{{ stock([4, 5]) }}
<spring most="4"/>
{% call task(6) %}{{ t("ask-rule") }}{% endcall %}
<field lines="{{ 1 if tightness else 2 }}" style="plain"/>

{% else %}
{{ own_masthead(t("title-rules")) }}
{% call task(1) %}{{ t("game-printed") if start else by_age("game-pick") }}{% endcall %}<spring most="6"/>
{% call task(2) %}{{ t("game-turns") }}{% endcall %}
<callout tone="mist">{% for key in rules %}<p>{{ rule(key) }}</p>{% endfor %}</callout>
<p>{{ aside("turn-tie") }}</p><p>{{ aside("turn-same") }}</p><spring most="6"/>
{% call task(3) %}{{ t("game-tally" if counts_each else "game-count") }}{% endcall %}<spring most="6"/>
<p>{{ aside("game-rule") }}{% if counts_each %} {{ t("game-own-rule") }}{% endif %}</p><spring most="6"/>
{{ word_list(["round", "game-card", "game-alike", "game-new", "game-different", "game-roll", "role-customer", "role-shopkeeper", "role-scribe"]) }}
{% endif %}
