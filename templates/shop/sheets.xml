{#- "front" is the same for every pupil; "back" holds one exercise; "key" is the teacher's. -#}
{% from "shared/parts.xml" import masthead, letterhead, garment, questions %}

{#- The baskets, with the table to tick beside them. It is filled in if the task has its solution. -#}
{% macro baskets(task, side) %}
{% set size = task.newcomer|length %}
{% set solved = task.shared is defined %}
<table columns="17 * {{ side + 9 }} {% for _ in task.newcomer %}13 {% endfor %}14" ruling="grid" valign="centre" align="centre" padding="0.2">
  <head>
    <td/><th>{{ t("shop-earlier") }}</th><th tone="cream" divided="">{{ t("shop-latest") }}</th>
    <th span="{{ size + 1 }}" divided="">{{ t("shop-common") }}</th>
  </head>
  <tr>
    <th tone="mist">{{ t("shop-newcomer") }}</th>
    <td tone="mist">{{ items(task.newcomer, side) }}</td>
    <td tone="cream" divided=""><p style="title">?</p></td>
    {% for item in task.newcomer %}<th tone="mist" {% if loop.first %}divided=""{% endif %}>{{ garment(item, [side, 10]|min) }}</th>{% endfor %}
    <th tone="mist"><p height="5.2" style="plain">{{ t("sum") }}</p></th>
  </tr>
  {% for customer in task.customers %}
  <tr>
    <th>{{ loop.index }}</th>
    <td>{{ items(customer.earlier, side) }}</td>
    <td tone="cream" divided="">{{ garment(customer.latest, side) }}</td>
    {% for item in task.newcomer %}
    <td {% if loop.first %}divided=""{% endif %}>{% if solved and item in customer.earlier %}<figure of="{{ draw.tick }}" width="{{ side * 0.42 + 1 }}" alt="{{ t('ticked') }}"/>{% endif %}</td>
    {% endfor %}
    <td style="{{ 'term' if solved and loop.index == task.customer else 'td' }}">{% if solved %}{{ task.shared[loop.index0] }}{% endif %}</td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro items(keys, side) %}<row gap="1" style="plain">{% for item in keys %}{{ garment(item, side) }}{% endfor %}</row>{% endmacro %}

{% macro verdict(task) %}{{ t("shop-verdict", customer=task.customer) }} <b style="term">{{ t("item-" ~ task.answer) }}</b>{% endmacro %}

{% if part == "front" %}
{{ masthead(t("title-shop-worksheets"), none) }}
<p>{{ t("shop-intro") }}</p>
<spring most="4"/>
{% for shelf in stock|batch(6) %}
<row columns="* * * * * *" gap="1" align="centre" style="figure">
  {% for item in shelf %}<stack><figure of="{{ draw.garment(item) }}" width="{{ 21 if stock|length < 13 else 14 }}"/><p height="5.4" style="plain">{{ t("item-" ~ item) }}</p></stack>{% endfor %}
</row>
{% endfor %}
<spring most="6"/>
<h2>{{ t("example") }}</h2>
<list marker="numbers">{% for step in [1, 2, 3] %}<item>{{ t("shop-step-" ~ step) }}</item>{% endfor %}</list>
{{ baskets(task, 16) }}
<callout tone="cream"><p>{{ verdict(task) }}</p></callout>

{% elif part == "back" %}
{{ masthead(t("your-turn"), t("sheet-code", code=task.code)) }}
<field label="{{ t('name') }}:"/>
<p>{{ t("shop-task") }}</p>
{{ baskets(task, 23 if task.customers|length < 5 else 17) }}
<callout tone="cream">
  <row columns="* 1.3*" gap="8"><field label="{{ t('shop-most-alike') }}"/><field label="{{ t('shop-suggestion') }}"/></row>
</callout>
<spring most="8"/>
{{ questions(["ask-elsewhere", "ask-privacy"], 2) }}

{% else %}
{{ letterhead(t("title-shop-answers"), t("key-summary", year=year, count=tasks|length), []) }}
{% for task in tasks %}
<row columns="40 *" gap="4">
  <stack>
    <h2 style="step">{{ t("sheet-code", code=task.code) }}</h2>
    <p>{{ verdict(task) }}</p>
  </stack>
  {{ baskets(task, 8) }}
</row>
<space height="2"/>
{% endfor %}
{% endif %}
