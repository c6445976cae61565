{% from "shared/parts.xml" import letterhead %}
{% from "neighbours/parts.xml" import vote_lines %}
{{ letterhead(t("title-neighbours-answers"), t("key-summary", year=year, count=tasks|length)) }}
<callout tone="mist">
  <p><b>{{ t("warm-up") }}:</b> {% for known in warm_up.known %}{{ t("warm-up-shared", item=t("item-" ~ known.item)|sentence, count=warm_up.shared[loop.index0]) }} {% endfor %}{{ t("warm-up-answer") }} <b>{{ t("item-" ~ warm_up.nearest) }}</b></p>
  <p><b>{{ t("neighbours-challenge") }}</b> {{ t("neighbours-challenge-answer") }}</p>
</callout>
{% for task in tasks %}
<row columns="55 *" gap="6">
  <figure of="{{ task.map }}" alt="{{ task.alt }}"/>
  <stack>
    <h2 style="step">{{ t("sheet-code", code=task.code) }} <span style="aside">{{ names[loop.index0] }}</span></h2>
    <table columns="20 {% for _ in task.known %}* {% endfor %}" ruling="grid" align="centre" padding="0.2">
      <head><th align="start">{{ t("neighbours-garment") }}</th>{% for point in task.known %}<th>{{ point.letter }}</th>{% endfor %}</head>
      <tr><th align="start">{{ t("neighbours-steps") }}</th>{% for steps in task.steps %}<td>{{ steps }}</td>{% endfor %}</tr>
    </table>
    {{ vote_lines(task, 5) }}
  </stack>
</row>
{% endfor %}
