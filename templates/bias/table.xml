{#- The group's sheet, whose `part` is a side, or the rules for a pupil with another home language. -#}
{% from "shared/parts.xml" import art, masthead, own_masthead, crew, story, task, yes_or_no, word_list %}
{% from "shared/labelled.xml" import piles, heaps, tree, icon, kind_name, feature_names %}
{% set counts_shares = is_senior or is_challenge %}

{% if part == "front" %}
<running><p style="subhead">{{ title }}</p></running>
{{ masthead(t("bias-party", letter=party.letter), "checker") }}
{{ crew(["asker", "sorter", "scribe", "checker"]) }}
{{ story("parties", "bias") }}
{% call task(1) %}{{ t("bias-lay") }}{% endcall %}
{% if tightness %}<row gap="4" style="figure">{{ piles(party.ten, game.kinds, 14) }}</row>{% else %}{{ piles(party.ten, game.kinds, 17) }}{% endif %}
<spring most="5"/>
{% call task(2) %}{{ t("bias-search") }}{% endcall %}
<table columns="30 * * 30" ruling="grid" valign="centre" padding="0.1" style="figure">
  <head><td/>{% for kind in game.kinds %}<th><row columns="7 *" gap="2" valign="centre" style="plain">{{ art("kind-" ~ kind, 6) }}<p style="plain">{{ kind_name(kind) }}</p></row></th>{% endfor %}<th>{{ t("bias-apart") }}</th></head>
  {% for name in feature_names %}
  <tr height="{{ 8.2 if tightness else 9.4 }}"><th>{{ t("feature-" ~ name)|sentence }}</th><td/><td/><td>{{ yes_or_no() }}</td></tr>
  {% endfor %}
</table>
<spring most="5"/>
<row columns="* 76" gap="8" valign="centre" style="plain">
  <stack>
    {% call task(3) %}{{ t("bias-rule") }}{% endcall %}
    <space height="2"/><p>{{ t("bias-bet", count=game.cards|length) }} ______</p>
    <row columns="14 *" gap="3" valign="centre" style="plain">{{ art("stopping", 14) }}<p style="term">{{ t("bias-wait") }}</p></row>
  </stack>
  {{ tree(party.rule.tree, 12, true) }}
</row>

{% elif part == "back" %}
<running><p style="subhead">{{ t("bias-compare") }}</p></running>
{{ masthead(t("bias-compare"), "asking") }}
{% call task(4) %}{{ t("bias-all") }}{% endcall %}
{{ piles(game.cards, game.kinds, [12, 11, 9, 7][tightness]) }}
<spring most="8"/>
<row columns="56 *" gap="6" style="figure">
  {{ heaps(none, game.kinds, false, 8.2 if tightness else 9) }}
  <stack>
    <p style="plain">{{ t("bias-wronged") }}</p><field style="figure"/>
    {% if counts_shares %}
    <p style="plain">{{ t("bias-shares") }}</p>
    {% for kind in game.kinds %}<row columns="7 *" gap="2" valign="centre" style="plain">{{ icon(kind, 6) }}<p style="plain" height="{{ 8 }}">_____ / {{ game.cards|selectattr("kind", "eq", kind)|length }} ≈ _____ %</p></row>{% endfor %}
    {% else %}<space height="2"/>{{ art("wrong-cabins", 18 if tightness else 22, "start") }}{% endif %}
  </stack>
</row>
<spring most="8"/>
{% call task(5) %}{{ t("ask-lacked") }}{% endcall %}
{% for kind in game.kinds %}<field label="{{ t('bias-lacked', kind=t('kind-' ~ kind)) }}" style="{{ 'figure' if loop.last else 'plain' }}"/>{% endfor %}
<spring most="8"/>
{% call task(6) %}{{ t("bias-better-given" if is_shown_ten else "bias-better") }}{% endcall %}
<table columns="24 * * * * * * * * * *" ruling="grid" valign="centre" align="centre" style="figure"><tr height="9"><th align="start">{{ t("bias-numbers") }}</th>{% for card in (game.better if is_shown_ten else party.kept + [none] * 5) %}<td style="written">{{ card.id if card else "" }}</td>{% endfor %}</tr></table>
<row gap="6" style="figure">{% for question in party.candidates %}{{ heaps(question, game.kinds, false, 8.2) }}{% endfor %}</row>
<spring most="8"/>
{% call task(7) %}{{ t("bias-retest") }} ______{% endcall %}

{% else %}
{{ own_masthead(t("title-rules")) }}
{% for key in ["bias-lay", "bias-search", "bias-rule", "bias-all", "ask-lacked", "bias-better-given" if is_shown_ten else "bias-better", "bias-retest"] %}
{% call task(loop.index) %}{{ t(key) }}{% if key == "bias-rule" %} <b style="term">{{ t("bias-wait") }}</b>{% elif key == "bias-all" %} {{ t("bias-wronged") }}{% if counts_shares %} {{ t("bias-shares") }}{% endif %}{% endif %}{% endcall %}<spring most="8"/>
{% endfor %}
{{ word_list(["kind-warm", "kind-cold", "heaps-mistakes", "bias-apart", "feature-eyes", "feature-teeth", "feature-feet", "feature-size", "feature-hue"]) }}
{% endif %}
