{% from "shared/teacher-parts.xml" import key_head, key_name, section %}
{% from "shared/labelled.xml" import guesses, missing, kind_name, letter %}
{{ key_head(t("title-unit-answers"), tasks|length) }}
<p>{{ t("unit-key-text") }}</p>
{{ section("unit-attainment", "checker") }}
{% set levels = ["low", "middle", "high"] %}
<table columns="37 * * *">
  <head><td/>{% for key in levels %}<th>{{ t("attainment-" ~ key) }}</th>{% endfor %}</head>
  {% for skill in ["do", "explain", "judge"] %}<tr><th>{{ t("attainment-" ~ skill) }}</th>{% for key in levels %}<td>{{ t("attainment-" ~ skill ~ "-" ~ key) }}</td>{% endfor %}</tr>{% endfor %}
</table>
<p>{{ t("attainment-text") }}</p>
{{ section("unit-key-shared", "asking") }}
<table columns="7 * 1.7*">
  <head><td/><th>{{ t("guide-question") }}</th><th>{{ t("guide-answer") }}</th></head>
  {% for number, key in ([[2, "test-vote-why"], [3, "test-walk-share"]] if is_senior else [[3, "test-walk-score"]]) + [[4, "test-skewed-why"], [6, "test-words-chance" if is_senior else "test-words-never"]] %}
  <tr><th>{{ number }}</th><td style="speech">{{ t(key) }}</td><td>{{ t(key ~ "-answer") }}</td></tr>
  {% endfor %}
  {% for key in ["programmed", "right", "lookup"] %}<tr><th>{{ loop.index + 6 }}</th><td style="speech">{{ t("claim-" ~ key ~ ("-senior" if is_senior else "")) }}</td><td>{{ t("claim-" ~ key ~ "-answer") }}</td></tr>{% endfor %}
</table>
{{ section("key-own", "scribe") }}
<p keep="">{{ t("unit-key-own") }}</p>
<table columns="27 17 16 * 1.5* 25 15" padding="0.2" ruling="grid" style="small-table">
  <head><td/>{% for number in range(1, 7) %}<th>{{ number }}</th>{% endfor %}</head>
  {% for task in tasks %}
  <tr>
    <th>{{ key_name(task) }}</th>
    <td><p style="plain">{{ task.groups.of_first|join(", ") }}</p><p style="plain">({{ task.groups.middle|join(", ") }})</p></td>
    <td>{% for kind in task.vote.guesses %}<p style="plain">{{ kind_name(kind) }}</p>{% endfor %}</td>
    <td>{{ guesses(task.walk) }}</td>
    <td><p style="plain">{{ task.skewed.tree.alt }}</p><p style="plain">{{ guesses(task.skewed) }}</p><p style="quiet">{{ missing(task.skewed.rule) }}</p></td>
    <td>{{ letter(task.suggestion[0]) }}: {{ t("item-" ~ task.suggestion[1]) }}</td>
    <td>{{ task.faces|join(", ") }}</td>
  </tr>
  {% endfor %}
</table>
