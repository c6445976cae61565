{#- The group's sheet, whose `part` is a side, or the rules for a pupil with another home language. -#}
{% from "shared/parts.xml" import masthead, own_masthead, crew, story, task, question_with_lines, moves, move_list, aside, word_list %}
{% from "shared/labelled.xml" import piles, heaps, tree, monster_table %}
{% from "tree/game-parts.xml" import rules, tested %}

{% if part == "front" %}
<running><p style="subhead">{{ title }}</p></running>
{{ masthead(t("title-table"), "pointing") }}
{{ crew(["asker", "sorter", "scribe", "checker"]) }}
{{ story("decks", "tree") }}
{% call task(1) %}{{ t("tree-lay") }}{% endcall %}
{{ piles(game.cards, game.kinds, [12, 12, 12, 10][tightness]) }}
<spring most="4"/>
{% call task(2) %}{{ t("tree-try") }}{% endcall %}
{{ moves(rules, [30, 22, 26, 18][tightness]) }}
<spring most="4"/>
<row gap="4" style="plain">{% for question in game.printed + [none] %}{{ heaps(question, game.kinds, false, 8.4 if tightness else 11) }}{% endfor %}</row>

{% elif part == "back" %}
<running><p style="subhead">{{ t("tree-ours") }}</p></running>
{{ masthead(t("tree-ours"), "cheering") }}
{% call task(3) %}{{ t("tree-keep") }}{% endcall %}
{% call task(4) %}{{ t("tree-branch") }} {{ t("tree-low") }}{% if has_support %} <b style="term">{{ t("hint") }}</b> {{ game.hints|listed }}.{% endif %}{% endcall %}
<field label="{{ t('tree-odd-ones') }}" style="figure"/>
<spring most="3"/>
<row columns="60 *" gap="4" style="figure">
  <stack><h2 style="subhead" align="centre">{{ t("tree-single") }}</h2>{{ tree(game.small, 12, true) }}<space height="1"/><p style="plain">{{ aside("tree-pure") }}</p></stack>
  <stack><h2 style="subhead" align="centre">{{ t("tree-whole") }}</h2>{{ tree(game.empty, 12, true) }}</stack>
</row>
<spring most="3"/>
{% call task(5) %}{{ t("tree-swap") }}{% endcall %}
{% call monster_table(game.test, range(5), 9.4 if tightness < 3 else 0, last=15, names=29) %}
  {% for key in tested if key != "tree-grown" or is_senior %}
  <tr height="{{ 8.6 if tightness else 10 }}"><th align="start"><p style="plain" height="5.4">{{ t(key) }}</p></th>{% for _ in game.test %}<td/>{% endfor %}<td divided="" align="end">/{{ game.test|length }}</td></tr>
  {% endfor %}
  <tr height="8.6"><th align="start" tone="cream">{{ t("row-truth") }}</th>{% for _ in game.test %}<td tone="cream"/>{% endfor %}<td tone="cream" divided=""/></tr>
{% endcall %}
<spring most="3"/>
{% set last %}{{ t("ask-grown" if is_senior else "ask-unseen") }}{% if is_challenge %} {{ t("tree-group-challenge") }}{% endif %}{% endset %}
{{ question_with_lines(6, last, 1 if tightness else 2) }}<spare-lines most="2"/>

{% else %}
{{ own_masthead(t("title-rules")) }}
{% for key in ["tree-lay", "tree-try"] %}{% call task(loop.index) %}{{ t(key) }}{% endcall %}<spring most="4"/>{% endfor %}
{{ move_list(rules) }}
{% for key in ["tree-keep", "tree-branch", "tree-swap", "ask-grown" if is_senior else "ask-unseen"] %}{% call task(loop.index + 2) %}{{ t(key) }}{% if loop.last and is_challenge %} {{ t("tree-group-challenge") }}{% endif %}{% endcall %}<spring most="4"/>{% endfor %}
<p>{{ aside("tree-pure") }}</p>
{{ word_list(["kind-night", "kind-day", "heaps-mistakes", "row-truth", "feature-eyes", "feature-teeth", "feature-feet", "feature-size", "feature-hue", "tree-single"]) }}
{% endif %}
