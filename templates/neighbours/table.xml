{#- The group's sheet, whose `part` is a side, or the rules for a pupil with another home language. -#}
{% from "shared/parts.xml" import art, masthead, own_masthead, crew, story, task, moves, move_list, aside, word_list %}
{% from "neighbours/game-parts.xml" import label, answer, asked, rules %}
{% set roles = ["reader", "measurer", "scribe", "checker"] %}

{% macro pile(cards, can_swim) %}
<callout tone="{{ 'mist' if can_swim else 'paper' }}" style="figure">
  <row columns="9 *" gap="2" valign="centre" style="plain">{{ art("clip" if can_swim else "frond", 8) }}<h2 style="subhead">{{ label(can_swim) }}</h2></row>
  <row columns="* * * * * * * *" gap="2" align="centre" style="plain">
    {% for card in cards %}<stack><figure of="{{ card.likeness }}" width="{{ [20, 17, 20, 14][tightness] }}" alt="{{ card.alt }}" style="plain"/><p style="strong" height="5.4">{{ t("card-number", number=card.id) }}</p></stack>{% endfor %}
  </row>
</callout>
{% endmacro %}

{% macro choice() %}<list marker="boxes" style="plain">{% for is_yes in [true, false] %}<item><p style="plain" height="6">{{ answer(is_yes) }}</p></item>{% endfor %}</list>{% endmacro %}

{% if part == "front" %}
<running><p style="subhead">{{ title }}</p></running>
{{ masthead(t("title-table"), "pointing") }}
{{ crew(roles) }}
{{ story("lake", "neighbours") }}
{% call task(1) %}{{ t("lay-axes") }}{% endcall %}
<row gap="6" style="figure">{% for way in ["across", "up"] %}<field label="{{ t(way)|sentence }}:" value="{{ game.axes[loop.index0] }}" style="plain"/>{% endfor %}</row>
<spring most="4"/>
{% call task(2) %}{{ t("lay-known") }}{% endcall %}
{{ pile(game.yes, true) }}
<spring most="2"/>
{{ pile(game.no, false) }}
<spring most="4"/>
{% call task(3) %}{{ t("lay-turn") }}{% endcall %}
{{ moves(rules) }}
<p style="plain">{% if ks|length > 2 %}{{ t("vote-more") }} {% endif %}{{ aside("vote-tie") }}</p>

{% elif part == "back" %}
{% set side = [33.6, 31.5, 29, 26][tightness] %}
<running><p style="subhead">{{ t("neighbours-play") }}</p></running>
{{ masthead(t("neighbours-play"), "asking") }}
<p style="plain">{{ t("vote-write") }}</p>
<table columns="{{ side + 2 }} 21 {% for k in ks %}{{ 22 if k > 6 else '1.2*' if k == 5 else '*' }} {% endfor %}22" ruling="grid" valign="centre" padding="0.1">
  <head>
    <th><p style="plain" height="6">{{ t("vote-swims") }}</p></th><th><p style="plain" height="6">{{ t("vote-square") }}</p></th>
    {% for k in ks %}<th><p style="plain" height="{{ 6 if ks|length < 3 else 10.4 }}">{{ asked(k) }}</p></th>{% endfor %}
    <th tone="cream" divided=""><p style="plain" height="6">{{ t("vote-truth") }}</p></th>
  </head>
  {% for card in game.new %}
  <tr>
    <td><figure of="{{ card.face }}" width="{{ side }}" alt="{{ card.alt }}" style="plain"/></td>
    <td><p style="plain" height="6" align="centre">___ , ___</p></td>
    {% for k in ks %}<td>{% if k < 6 %}<field label="{{ t('vote-cards') }}" style="figure"/>{% endif %}{{ choice() }}</td>{% endfor %}
    <td tone="cream" divided="">{{ choice() }}</td>
  </tr>
  {% endfor %}
  <tr height="10"><th span="2">{{ t("vote-right") }}</th>{% for k in ks %}<td align="centre">___ / {{ game.new|length }}</td>{% endfor %}<td tone="cream" divided=""/></tr>
</table>
<spring most="3"/>
<p style="figure"><b style="subhead">{{ t("vote-after") }}:</b> {{ t("vote-border") }}</p>
<field label="{{ t('ask-odd') }}" style="figure"/>
{% if ks|length > 2 %}<field label="{{ t('ask-best-k') }}" style="plain"/>{% endif %}

{% else %}
{{ own_masthead(t("title-rules")) }}
{% for key in ["lay-axes", "lay-known", "lay-turn"] %}{% call task(loop.index) %}{{ t(key) }}{% endcall %}<spring most="5"/>{% endfor %}
{{ move_list(rules) }}
<p>{{ aside("vote-tie") }}</p>
<p>{{ t("vote-write") }}{% if ks|length > 2 %} {{ t("vote-more") }}{% endif %}</p>
<p><b style="subhead">{{ t("vote-after") }}:</b> {{ t("vote-border") }}</p>
{{ word_list(["swims", "swims-not", "vote-square", "vote-truth", "vote-right", "across", "up", "answer-yes", "answer-no"]) }}
{% endif %}
