{% from "shared/parts.xml" import garment %}

{% macro tick(task, customer, item, side) %}
{% if task.shared is defined and item in customer.earlier and item in task.newcomer %}<figure of="{{ draw.tick }}" width="{{ side * 0.42 + 1 }}" alt="{{ t('ticked') }}"/>{% endif %}
{% endmacro %}

{#- In large print there is no room for columns of ticks, so they are set beside the things. -#}
{% macro items(task, customer, side) %}
<row gap="1" style="plain">
  {% for item in customer.earlier %}
  {% if is_large %}<row columns="{{ side }} *" gap="0" valign="end" style="plain">{{ garment(item, side) }}{% if customer.latest %}{{ tick(task, customer, item, side) }}{% endif %}</row>
  {% else %}{{ garment(item, side) }}{% endif %}
  {% endfor %}
</row>
{% endmacro %}

{#- The baskets, with the table to tick beside them. It is filled in if the task has its solution. -#}
{% macro baskets(task, side) %}
{% set ticked = [] if is_large else task.newcomer %}
{% set solved = task.shared is defined %}
<table columns="19 * {{ [side + 9, 22]|max }} {% for _ in ticked %}13 {% endfor %}15" ruling="grid" valign="centre" align="centre" padding="0.2">
  <head>
    <td/><th>{{ t("shop-earlier") }}</th><th tone="cream" divided="">{{ t("shop-latest") }}</th>
    <th span="{{ ticked|length + 1 }}" divided="">{% if ticked %}{{ t("shop-common") }}{% endif %}</th>
  </head>
  <head>
    <th>{{ t("shop-newcomer") }}</th>
    <td>{{ items(task, {"earlier": task.newcomer, "latest": none}, side) }}</td><td tone="cream" divided=""><p style="title">?</p></td>
    {% for item in ticked %}<th {% if loop.first %}divided=""{% endif %}>{{ garment(item, [side, 10]|min) }}</th>{% endfor %}
    <th><p height="5.2" style="plain">{{ t("sum") }}</p></th>
  </head>
  {% for customer in task.customers %}
  <tr>
    <th>{{ loop.index }}</th>
    <td>{{ items(task, customer, side) }}</td><td tone="cream" divided="">{{ garment(customer.latest, side) }}</td>
    {% for item in ticked %}<td {% if loop.first %}divided=""{% endif %}>{{ tick(task, customer, item, side) }}</td>{% endfor %}
    <td style="{{ 'term' if solved and loop.index == task.customer else 'td' }}">{% if solved %}{{ task.shared[loop.index0] }}{% endif %}</td>
  </tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro verdict(task) %}{{ t("shop-verdict", customer=task.customer) }} <b style="term">{{ t("item-" ~ task.answer) }}</b>{% endmacro %}
