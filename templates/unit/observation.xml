{% from "shared/parts.xml" import art %}
{% from "shared/teacher-parts.xml" import letterhead %}
<running><p style="quiet">{{ title }} · {{ t("title-unit-observation") }}</p></running>
{{ letterhead(t("title-unit-observation"), t("watch-summary")) }}
{% for shelf in lessons|batch(3) %}{% set before = loop.index0 * 3 %}
<row gap="4" style="figure">{% for own in shelf %}<p style="plain"><b style="subhead">{{ before + loop.index }}</b> {{ t("watch-" ~ own.name) }}</p>{% endfor %}</row>
{% endfor %}
<p style="quiet">{{ t("watch-marks") }}</p>
<table columns="42 15 {% for _ in lessons %}11 {% endfor %}*" ruling="grid" valign="centre" padding="0.1">
  <head><th>{{ t("name") }}</th><th align="centre">{{ t("needs-group") }}</th>{% for own in lessons %}<th align="centre">{{ art(own.emblem, 6.5) }}<p style="plain">{{ loop.index }}</p></th>{% endfor %}<th divided="">{{ t("watch-notes") }}</th></head>
  {% for pupil in pupils %}
  <tr height="{{ 6 if pupils|length > 27 and pupils|length < 33 else 6.8 if pupils|length > 22 else 8 }}"><th style="td">{{ pupil.name or "" }}</th><td align="centre">{{ pupil.group or "" }}</td>{% for _ in lessons %}<td/>{% endfor %}<td divided=""/></tr>
  {% endfor %}
</table>
