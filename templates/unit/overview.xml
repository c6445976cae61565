{#- One page, for planning and for the head teacher. -#}
{% from "shared/parts.xml" import art %}
{% from "shared/teacher-parts.xml" import letterhead, lead_in %}
{{ letterhead(t("title-unit-overview"), t("unit-summary", year=year)) }}
<p>{{ t("unit-about") }}</p>
<table columns="{{ 15 if tightness < 2 else 12 }} 38 1.3* * 15" valign="centre" padding="{{ 0.2 if tightness else 0.6 }}" style="{{ 'small-table' if tightness > 2 else 'table' }}">
  <head><th span="2">{{ t("unit-lesson") }}</th><th>{{ t("guide-goal") }}</th><th>{{ t("unit-bring") }}</th><th align="end">{{ "" if is_masters else t("unit-sheets") }}</th></head>
  {% for own in lessons %}
  <tr>
    <td>{{ art(own.emblem, 11) }}</td>
    <th><p style="subhead">{{ loop.index }} {{ t(own.title) }}</p><p style="aside">{{ t("minutes-count", count=minutes[loop.index0]) }}</p></th>
    <td><b>{{ t("topic-" ~ own.name)|sentence }}.</b> {{ t("finds-" ~ own.name) }}</td><td>{{ t("bring-" ~ own.name) }}</td>
    <td align="end">{{ "" if is_masters else sheets[loop.index0] }}</td>
  </tr>
  {% endfor %}
</table>
<spring most="5"/>
<row gap="4" style="figure">
  <callout tone="mist"><h2 style="subhead">{{ t("unit-when") }}</h2>{{ lead_in("unit-when-laminated" if is_laminated else "unit-when-first") }}{% for key in ["each", "last"] %}{{ lead_in("unit-when-" ~ key) }}{% endfor %}</callout>
  <callout tone="cream"><h2 style="subhead">{{ t("unit-short") }}</h2>{% for key in ["two", "four"] %}{{ lead_in("unit-short-" ~ key) }}{% endfor %}{{ lead_in("unit-head") }}</callout>
</row>
<spring most="5"/>
{% if aims %}
<h2 style="subhead">{{ t("guide-curriculum") }}</h2>
<table columns="66 * 19" padding="0.15" style="{{ 'small-table' if tightness else 'figure' }}">
  {% for aim in aims %}
  <tr><th>{{ t("aim-" ~ aim) }}</th><td>{{ t("aim-" ~ aim ~ "-text") }}</td><td align="end">{% for own in lessons %}{% if aim in own.aims %}{{ loop.index }} {% endif %}{% endfor %}</td></tr>
  {% endfor %}
</table>
<p style="small">{{ t("unit-curriculum") }}</p>
{% else %}
<h2 style="subhead">{{ t("unit-can") }}</h2>
<row columns="* 52" gap="6" valign="centre" style="plain"><list marker="boxes">{% for own in lessons %}<item>{{ t("can-" ~ own.name) }}</item>{% endfor %}</list>{{ art("planet") }}</row>
{% endif %}
