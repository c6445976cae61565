{#- For a pupil with another home language, to have on the table. -#}
{% from "shared/parts.xml" import own_masthead, aside, word_list %}
{% from "map/parts.xml" import steps, step_picture, step_text, hints, diagram %}
{% set is_short = level == "support" or is_large %}
{% set width = 34 if is_large else 38 if is_short else 50 %}
{% macro rule(picture, lead, text) %}
<row columns="{{ width }} *" valign="centre" style="figure">{{ picture }}<p style="plain"><b style="subhead">{{ lead }}:</b> {{ text }}</p></row>
<spring most="6"/>
{% endmacro %}

{{ own_masthead(t("title-rules")) }}
{{ rule(diagram("lay"), t("phase-3"), t("grid-lay-out-short" if is_short else "grid-lay-out")) }}
{{ rule(diagram("throw"), t("throw"), t("throw-text-short" if is_short else "throw-text")) }}
{% for step in steps %}
{% set lead %}{{ loop.index }} {{ t("step-" ~ step) }}{% endset %}
{{ rule(step_picture(step, computes_means), lead, t("step-" ~ step ~ "-text-short") if is_short else step_text(step, computes_means)) }}
{% endfor %}
<callout tone="cream"><p><b style="term">{{ t("stop") }}</b> {{ t("stop-text") }}</p></callout>
{% if level != "support" %}
{% if not is_large %}<page-break/>{{ own_masthead(t("tips")) }}<spring most="6"/>{% endif %}
{{ hints(width if is_large else 62, computes_means) }}
{% for key in ["star-taken", "no-cards"] %}<p>{{ aside(key) }}</p>{% endfor %}
<spring most="10"/>
{% endif %}
{% set features = ["feature-eyes", "feature-teeth", "feature-feet", "feature-size", "feature-hue"] if monsters else [] %}
{% set words = ["across", "up", "round", "star", "rounds-switched", "role-reader", "role-measurer", "role-scribe", "role-checker", "rounds-counts"] %}
{{ word_list(features + words) }}
