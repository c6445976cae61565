{% from "shared/teacher-parts.xml" import key_head, section %}
{% from "shop/game-parts.xml" import ledger %}
{% from "shop/parts.xml" import baskets, verdict %}
{{ key_head(t("title-shop-answers"), tasks|length) }}
{{ section("key-game", "shopkeeper") }}
<p>{{ t("shop-key-game") }}</p>
{{ ledger([1, 2, 3], 5, shop.states[0].baskets, shop.rounds) }}
<p><b>{{ t("game-different") }}:</b> {{ shop.states[:4]|map(attribute="variety")|join(", ") }}</p>
{{ section("key-own", "scribe") }}
<callout tone="mist"><p><b>{{ t("shop-challenge") }}</b> {{ t("shop-challenge-answer") }}</p></callout>
{% for task in tasks %}
<row columns="40 *" gap="4">
  <stack>
    <h2 style="step">{{ t("sheet-code", code=task.code) }}</h2>
    <p style="quiet">{{ task.names }}</p>
    <p>{{ verdict(task) }}</p>
  </stack>
  {{ baskets(task, 8) }}
</row>
<space height="2"/>
{% endfor %}
