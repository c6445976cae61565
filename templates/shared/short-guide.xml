{#- A guide of one page. Its strings start with the lesson's name. -#}
{% from "shared/parts.xml" import letterhead, lead_in, file_table, needs_table, definitions %}
{% macro short_guide(lesson, questions, terms) %}
{% set minutes = [5, 10, 15, 10, 5] %}
{{ letterhead(t("title-" ~ lesson ~ "-guide"), t("short-guide-summary", year=year, count=variants)) }}
<p><b>{{ t("guide-aim") }}</b> {{ t(lesson ~ "-aim") }}</p>
<table columns="15 29 * *">
  <head><th>{{ t("minutes") }}</th><th>{{ t("phase") }}</th><th>{{ t("guide-do") }}</th><th>{{ t("guide-say") }}</th></head>
  {% for phase in ["open", "example", "own", "compare", "close"] %}
  <tr>
    <td>{{ minutes[:loop.index0]|sum }}–{{ minutes[:loop.index]|sum }}</td>
    <th>{{ t("short-phase-" ~ phase) }}</th>
    <td>{{ t(lesson ~ "-" ~ phase ~ "-do") }}</td>
    <td style="speech">{{ t(lesson ~ "-" ~ phase ~ "-say") }}</td>
  </tr>
  {% endfor %}
</table>
<h2>{{ t("guide-print") }}</h2>
<p>{{ t("short-guide-print" if is_masters else "short-guide-print-class") }}</p>
{% if files %}{{ file_table() }}{% endif %}
<h2>{{ t("short-guide-mistakes") }}</h2>
{{ definitions(lesson ~ "-mistake", ["1", "2", "3"], 44) }}
<h2>{{ t("short-guide-questions") }}</h2>
{% for key in questions %}
<p><b>{{ t(key) }}</b> {{ t(key ~ "-answer") }}</p>
{% endfor %}
<h2>{{ t("guide-glossary") }}</h2>
<stack style="table">{{ definitions("term", terms) }}</stack>
{{ needs_table() }}
{% endmacro %}
