{#- For a pupil with another home language, to have on the table. -#}
{% from "shared/parts.xml" import own_masthead, to_read %}
{% from "map/parts.xml" import step_text, diagram %}
{% set is_short = level == "support" %}
{% macro rule(picture, lead, text) %}
<row columns="{{ 52 if is_short and not is_large else 34 }} *" valign="centre" style="figure">{{ picture }}<p style="plain"><b style="subhead">{{ lead }}:</b> {{ text }}</p></row>
<spring most="8"/>
{% endmacro %}

{{ own_masthead(t("title-rules")) }}
<p>{{ to_read("grid-lay-out") }}</p>
{{ rule(diagram("throw"), t("throw"), to_read("throw-text")) }}
{% for step in ["count", "loop", "move"] %}
{% set lead %}{{ loop.index }} {{ t("step-" ~ step) }}{% endset %}
{{ rule(diagram(step), lead, t("step-" ~ step ~ "-text-short") if is_short else step_text(step, computes_means)) }}
{% endfor %}
{% if not is_short %}<p><b style="subhead">{{ t("tie") }}</b> {{ t("tie-text") }}</p>{% endif %}
<p><b style="subhead">{{ t("stop") }}</b> {{ t("stop-text") }}</p>
<spring most="8"/>
{% set features = ["feature-eyes", "feature-teeth", "feature-feet", "feature-size", "feature-hue"] if monsters else [] %}
{% set across = 3 if is_large else 5 %}
<table columns="{% for _ in range(across) %}* {% endfor %}" ruling="grid" padding="0.15">
  {% for keys in (features + ["across", "up", "round", "star", "rounds-switched", "role-reader", "role-measurer", "role-scribe", "role-checker", "names"])|batch(across, "") %}
  <tr>{% for key in keys %}<td>{% if key %}{{ t(key)|sentence }}{% endif %}</td>{% endfor %}</tr>
  {% endfor %}
</table>
