{% from "shared/teacher-parts.xml" import key_head, key_name, section %}
{% from "shared/labelled.xml" import heaps, tree, guesses %}
{% from "tree/game-parts.xml" import solved_test, all_questions %}
{{ key_head(t("title-tree-answers"), tasks|length) }}
{{ section("key-game", "pointing") }}
<row columns="28 28 28 *" gap="3">
  {% for question in game.printed %}{{ heaps(question, game.kinds, true, 6) }}{% endfor %}
  <stack><p style="figure">{{ t("tree-key-all") }}</p>{{ all_questions(30) }}</stack>
</row>
<row columns="{{ '66 *' if is_senior else '* *' }}" gap="5">
  <stack><h3>{{ t("tree-whole") }}</h3>{{ tree(game.tree, 9) }}{% if is_senior %}<p>{{ t("tree-key-others") }}</p>{% endif %}</stack>
  {% if is_senior %}<stack><h3>{{ t("tree-grown") }}</h3>{{ tree(game.grown, 8) }}<p>{{ t("tree-noise-text", a=game.mislabelled[0].id, b=game.mislabelled[1].id) }}</p></stack>
  {% else %}<stack><h3>{{ t("tree-single") }}</h3>{{ tree(game.first.tree, 9) }}<p>{{ t("tree-key-others") }}</p></stack>{% endif %}
</row>
{{ solved_test(9, 4.6) }}
{{ section("key-own", "scribe") }}
<p keep="">{{ t("tree-key-own") }}</p>
<table columns="30 25 1.5* *" padding="0.2">
  <head><td/><th>1: {{ t("heaps-mistakes") }}</th><th>2: {{ t("term-tree")|sentence }}</th><th>2: {{ t("row-guess") }}</th></head>
  {% for task in tasks %}
  <tr>
    <th>{{ key_name(task) }}</th><td>{{ task.questions|map(attribute="mistakes")|join(", ") }}</td><td>{{ task.tree.alt }}</td>
    <td>{{ guesses(task) }}</td>
  </tr>
  {% endfor %}
</table>
