{% from "shared/parts.xml" import letterhead %}
{% from "shop/parts.xml" import baskets, verdict %}
{{ letterhead(t("title-shop-answers"), t("key-summary", year=year, count=tasks|length)) }}
<callout tone="mist"><p><b>{{ t("shop-challenge") }}</b> {{ t("shop-challenge-answer") }}</p></callout>
{% for task in tasks %}
<row columns="40 *" gap="4">
  <stack>
    <h2 style="step">{{ t("sheet-code", code=task.code) }}</h2>
    <p style="quiet">{{ names[loop.index0] }}</p>
    <p>{{ verdict(task) }}</p>
  </stack>
  {{ baskets(task, 8) }}
</row>
<space height="2"/>
{% endfor %}
