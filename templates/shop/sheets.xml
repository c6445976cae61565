{#- The `example` is the same for every pupil, and the `exercise` is her own. -#}
{% from "shared/parts.xml" import own_masthead, your_turn, to_read, task, closing %}
{% from "shop/parts.xml" import baskets, verdict %}

{% macro whole_table(shop, side) %}
<stack style="table" {% if shop.customers|length < 5 and not is_bilingual %}keep=""{% endif %}>{{ baskets(shop, (16 if shop.customers|length < 5 else 13) if is_large else side) }}</stack>
{% endmacro %}

{% if example is defined %}
{% set across = 4 if is_large else 6 %}
{{ own_masthead(t("title-shop-worksheets")) }}
<p>{{ to_read("shop-intro") }}</p>
<spring most="4"/>
{% for shelf in example.stock|batch(across) %}
<row columns="{% for _ in range(across) %}* {% endfor %}" gap="1" align="centre" style="figure">
  {% for item in shelf %}<stack><figure of="{{ draw.garment(item) }}" width="{{ 21 if example.stock|length < 13 and not flows else 14 if is_large or not flows else 11 }}"/><p {% if not is_large %}height="5.4"{% endif %} style="plain">{{ t("item-" ~ item) }}</p></stack>{% endfor %}
</row>
{% endfor %}
<spring most="6"/>
<h2>{{ t("example") }}</h2>
<list marker="numbers"><item>{{ to_read("shop-step-1") }}</item><item>{{ t("shop-step-2") }}</item><item>{{ t("shop-step-3") }}</item></list>
{{ whole_table(example, 10 if flows else 16) }}
<callout tone="cream"><p>{{ verdict(example) }}</p></callout>
{% if flows %}<spring most="8"/>{% endif %}
{% endif %}

{% if exercise is defined %}
{{ your_turn(exercise.code) }}
{% call task(1) %}{{ t("shop-task-count") }}{% endcall %}
{{ whole_table(exercise, (20 if exercise.customers|length < 5 else 14 if flows else 15) - tightness) }}
{% call task(2) %}{{ t("shop-task") }}{% endcall %}
<callout tone="cream">
  {% set fields %}<field label="{{ t('shop-most-alike') }}"/><field label="{{ t('shop-suggestion') }}"/>{% endset %}
  {% if is_large %}{{ fields }}{% else %}<row columns="* *" gap="8">{{ fields }}</row>{% endif %}
</callout>
<spring most="4"/>
{{ closing("ask-privacy", "ask-elsewhere", "shop-challenge", "shop-exit") }}
{% endif %}
