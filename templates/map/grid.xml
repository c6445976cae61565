{#- The rules beside the map: "wide" on big paper; "narrow" and "spare" on two small sheets;
    "rules" on a sheet of their own in the large edition. -#}
{% from "shared/parts.xml" import art, masthead, hint, aside %}
{% from "map/parts.xml" import steps, step_picture, step_text, tie_text, hints, diagram %}

{% set is_tight = tightness > 1 %}

{% macro feature(index, width) %}
<stack align="centre">
  {% if pictures %}<figure of="{{ pictures[index] }}" width="{{ width }}" style="plain"/>{% endif %}
  <p height="5.2" style="plain">{{ features[index] }}</p>
</stack>
{% endmacro %}

{% macro rule(key, text=none) %}<spring/><p style="plain">{{ aside(key, text) }}</p>{% endmacro %}

{% if part == "spare" %}
  {% if is_free %}
  <p style="subhead" align="centre">{{ t("grid-choose") }}</p>
  {% for name in features %}
    <space height="{{ 4 if pictures else 1.5 }}"/>
    {% if pictures %}{{ feature(loop.index0, 20) }}{% else %}<p height="{{ 130 / features|length - 1.5 if features|length > 9 else 11 }}" align="centre" style="plain">{{ name }}</p>{% endif %}
  {% endfor %}
  {% else %}
  {{ art(emblem, 20) }}
  {% for step in steps %}<spring/><p style="subhead" height="5.2">{{ loop.index }} {{ t("step-" ~ step) }}</p>{{ step_picture(step, computes_means) }}{% endfor %}
  {% endif %}

{% elif part == "narrow" %}
  <h1 style="panel-title" height="7">{{ t("title-map") }}</h1>
  <slot name="group" style="strong" height="5.4"/>
  {% for step in steps %}
  <spring/>
  <p style="plain"><b style="subhead">{{ loop.index }} {{ t("step-" ~ step) }}:</b> {{ step_text(step, computes_means) }}</p>
  {% endfor %}
  {{ rule("stop") }}
  {{ rule("tie", tie_text()) }}
  {{ rule("tie-still") }}
  {% if not computes_means %}{{ rule("on-line") }}{% endif %}
  {% if tightness < 2 %}{{ rule("no-cards") }}{% endif %}
  {% if tightness < 1 %}<spring/>{{ art("notebook" if is_senior else "pointing", 22) }}{% endif %}
  <spring/>
  <p style="fine">{{ footer }}</p>

{% else %}
  {% set width = [46 if part == "rules" else 38, 32, 26, 22][tightness] %}
  {{ masthead(t("title-map"), is_laminated=true) }}
  {% if is_free %}
    {% if pictures %}
    <row columns="24 {% for _ in features %}* {% endfor %}" gap="1" valign="centre" style="figure"><p style="subhead" height="11">{{ t("grid-choose") }}</p>{% for _ in features %}{{ feature(loop.index0, 9) }}{% endfor %}</row>
    {% else %}
    <p height="{{ 21 if features|length > 6 else 15.4 }}"><b style="subhead">{{ t("grid-choose") }}:</b> {{ features|join(" · ") }}</p>
    {% endif %}
  {% endif %}
  {% if tightness < 3 %}
  <row columns="{{ [[width * 0.9, 30]|min, 22]|max }} {{ [width * 0.7, 23]|min }} *" gap="2" valign="centre" style="figure">
    {{ diagram("lay") }}{{ diagram("share") }}<p style="plain">{{ t("grid-lay-out") }} {{ t("grid-share") }}</p>
  </row>
  {% endif %}
  <spring most="4"/>
  <row columns="{{ width }} *" gap="3" valign="centre" style="figure">{{ diagram("throw") }}<p style="plain"><b style="subhead">{{ t("throw") }}:</b> {{ t("throw-text") }}</p></row>
  <spring most="4"/>
  <callout tone="mist" style="figure">
    {% for step in steps %}
    <row columns="{{ width }} *" gap="3" valign="centre" style="{{ 'figure' if is_tight else 'p' }}">
      {{ step_picture(step, computes_means) }}
      <p style="plain"><b style="subhead">{{ loop.index }} {{ t("step-" ~ step) }}:</b> {{ step_text(step, computes_means) }}</p>
    </row>
    {% endfor %}
    {{ hint(art("stopping", 10 if is_tight else 15), "stop", width) }}
  </callout>
  <spring most="4"/>
  {{ hints([width - 6, 22]|max, computes_means) }}
  {% for key in ["star-taken", "no-cards"] if not is_tight %}<p style="plain">{{ aside(key) }}</p>{% endfor %}
  {% if part == "wide" %}
  <spring/>
  <figure of="{{ draw.scale_line }}"/>
  <p style="fine">{{ footer }}</p>
  {% endif %}
{% endif %}
