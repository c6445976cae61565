{#- The rules beside the map: "wide" on big paper; "narrow" and "spare" on two small sheets;
    "rules" on a sheet of their own in the large edition. -#}
{% from "shared/parts.xml" import masthead, lead_in %}
{% from "map/parts.xml" import step_text, diagram, role_list %}
{% set steps = ["count", "loop", "move"] %}

{% macro feature(index, width) %}
<stack align="centre">
  {% if pictures %}<figure of="{{ pictures[index] }}" width="{{ width }}" style="plain"/>{% endif %}
  <p height="5.2" style="plain">{{ features[index] }}</p>
</stack>
{% endmacro %}

{% if part == "spare" %}
  {% if is_free %}
  <p style="subhead" align="centre">{{ t("grid-choose") }}</p>
  {% for name in features %}
    <space height="{{ 4 if pictures else 1.5 }}"/>
    {% if pictures %}{{ feature(loop.index0, 20) }}{% else %}<p height="{{ 130 / features|length - 1.5 if features|length > 9 else 11 }}" align="centre" style="plain">{{ name }}</p>{% endif %}
  {% endfor %}
  {% else %}
  {% for index in [1, 7, 17] %}<figure of="{{ draw.likeness(index) }}" width="28" align="centre"/><space height="8"/>{% endfor %}
  {% endif %}

{% elif part == "narrow" %}
  <p style="kicker" height="{{ 5.2 if title|length < 26 else 10.4 }}">{{ title }}</p>
  <h1 style="panel-title">{{ t("title-map") }}</h1>
  <slot name="group" style="strong" height="5.4"/>
  {% for step in steps %}
  <spring/>
  <h2 style="step">{{ loop.index }} {{ t("step-" ~ step) }}</h2>
  <p style="plain">{{ step_text(step, computes_means) }}</p>
  {% endfor %}
  <spring/>
  <h2 style="subhead">{{ t("tie") }}</h2>
  <p style="plain">{{ t("tie-text") }}</p>
  <spring/>
  <p style="plain"><b style="subhead">{{ t("stop") }}</b> {{ t("stop-text") }}</p>
  <spring/>
  {{ role_list() }}
  <spring/>
  <p style="fine">{{ footer }}</p>

{% else %}
  {{ masthead(t("title-map"), is_laminated=true) }}
  {% if is_free %}
    <h2 style="subhead">{{ t("grid-choose") }}</h2>
    {% if pictures %}
    <row gap="1">{% for _ in features %}{{ feature(loop.index0, 15) }}{% endfor %}</row>
    {% else %}
    <p height="{{ 26 if features|length > 6 else 16 }}">{{ features|join(" · ") }}</p>
    {% endif %}
  {% endif %}
  <callout tone="mist"><p>{{ t("grid-lay-out") }}{% if needs_reading %} {{ t("grid-reading") }}{% endif %}</p></callout>
  {% for step in steps %}
  <spring most="12"/>
  <row columns="48 *" valign="centre">
    {{ diagram(step) }}
    <stack>
      <h2 style="step">{{ loop.index }} {{ t("step-" ~ step) }}</h2>
      <p>{{ step_text(step, computes_means) }}</p>
    </stack>
  </row>
  {% endfor %}
  <spring most="12"/>
  <callout tone="cream">{{ lead_in("tie") }}{{ lead_in("stop") }}</callout>
  <spring most="12"/>
  <h2 style="subhead">{{ t("roles-swap") }}</h2>
  {{ role_list() }}
  {% if part == "wide" %}
  <spring/>
  <space height="1.5"/>
  <figure of="{{ draw.scale_line }}"/>
  <p style="fine">{{ footer }}</p>
  {% endif %}
{% endif %}
