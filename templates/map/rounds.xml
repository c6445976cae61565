{% from "shared/parts.xml" import masthead, questions, starters %}
{% from "map/parts.xml" import round_tables, diagram, star %}

{% macro axis_fields(names) %}
<row gap="8">
  <field label="{{ t('across')|sentence }}:" value="{{ names[0] if names else '' }}"/>
  <field label="{{ t('up')|sentence }}:" value="{{ names[1] if names else '' }}"/>
</row>
{% endmacro %}

{% macro sketch(keys, lines, are_starters=false) %}
<row columns="{{ 60 if is_tall else 56 }} *" gap="7">
  <figure of="{{ empty_map }}" alt="{{ t('sketch-alt') }}"/>
  <stack>
    <h2 style="subhead">{{ t("sketch") }}</h2>
    <p>{{ t("sketch-text") }}</p>
    {{ starters(keys, lines) if are_starters else questions(keys, lines) }}
  </stack>
</row>
{% endmacro %}

{{ masthead(t("title-rounds")) }}

{#- Three pupils share three roles. A fourth checks the counting, and takes a turn at everything. -#}
{% set roles = ["reader", "measurer", "scribe"] + (["checker"] if size == 4 else []) %}
<table columns="{{ 58 if size == 4 else 76 }} {% for _ in roles %}* {% endfor %}" ruling="grid" valign="centre" padding="0.15">
  <head>
    <th>{{ t("names") }}</th>
    {% for _ in roles %}<th align="centre">{{ t("round")|sentence }} {{ range(loop.index, 9, roles|length)|join(", ") }}</th>{% endfor %}
  </head>
  {% for pupil in range(size if size else 3) %}
  <tr height="8.2">
    <td>{% if pupil < names %}<slot name="pupil" index="{{ pupil }}" height="6.4"/>{% endif %}</td>
    {% for turn in range(roles|length) %}<td align="centre"><p height="5.4">{{ t("role-" ~ roles[(pupil + turn) % roles|length]) }}</p></td>{% endfor %}
  </tr>
  {% endfor %}
  {% if size < 3 %}
  <tr height="8.2">
    {% if size %}<td span="4">{{ t("roles-share") }}</td>{% else %}<td/><td span="3" align="centre">{{ t("roles-fourth") }}</td>{% endif %}
  </tr>
  {% endif %}
</table>
{{ axis_fields(axes) }}
<row columns="9 *" gap="3" valign="centre" keep="">
  <figure of="{{ draw.die }}"/>
  <p><b>{{ t("throw") }}:</b> {{ t("throw-text") }}</p>
</row>
{{ round_tables(k) }}
<p><b>{{ t("rounds-switched") }}:</b> {{ t("rounds-switched-text") }}</p>
<spring most="4"/>
{{ sketch(["ask-common", "ask-expected"], 2 if is_tall else 1, "sentence-starters" in has) }}

{% if "placement-map" in has or "picture-rules" in has %}
<page-break/>
{{ masthead(t("tips")) }}
{% if "placement-map" in has and axes %}
<row columns="{{ 104 if is_large else 138 }} *" gap="5">
  <figure of="{{ placement }}" alt="{{ placement_alt }}"/>
  <stack>
    <h2 style="step">{{ t("placement") }}</h2>
    <p>{{ t("placement-text") }}</p>
    <callout tone="mist">
      <p><b>{{ t("across")|sentence }}:</b> {{ axes[0] }}</p>
      <p><b>{{ t("up")|sentence }}:</b> {{ axes[1] }}</p>
    </callout>
  </stack>
</row>
{% endif %}
{% if "picture-rules" in has %}
{% set pictures = [["throw", t("throw")], ["count", "1"], ["loop", "2"], ["move", "3"]] %}
{% set is_alone = not ("placement-map" in has and axes) %}
{% for shelf in pictures|batch(1 if is_alone and not is_large else 2) %}
<spring most="8"/>
<row gap="6">
  {% for step, lead in shelf %}
  <row columns="{{ 84 if shelf|length == 1 else 50 }} *" valign="centre">
    {{ diagram(step) }}
    <stack>
      <h2 style="step">{{ lead }}{% if step != "throw" %} {{ t("step-" ~ step) }}{% endif %}</h2>
      <p>{{ t("throw-text-short" if step == "throw" else "step-" ~ step ~ "-text-short") }}</p>
    </stack>
  </row>
  {% endfor %}
</row>
{% endfor %}
<spring most="8"/>
<callout tone="cream"><p>{{ t("again-short") }}</p></callout>
{% endif %}
{% endif %}

{% if "second-game" in has %}
<page-break/>
{{ masthead(t("second-game")) }}
<p>{{ t("second-game-text") }}</p>
<row columns="45 *" keep="">
  {% for count in [k, 3 if k == 2 else 2] %}<list marker="boxes" style="plain"><item>{{ t("second-stars", count=count) }}</item></list>{% endfor %}
</row>
{{ round_tables([k, 3]|max) }}
{{ sketch(["ask-switched", "ask-rounds"], 1) }}
<h2>{{ t("compare") }}</h2>
{{ questions(["ask-why", "ask-better"]) }}
{% endif %}

{% if "computed-means" in has %}
<page-break/>
{{ masthead(t("means")) }}
<row columns="48 *" valign="centre">
  {{ diagram("move") }}
  <stack>
    <p>{{ t("means-text") }}</p>
    {% for axis in [0, 1] %}
    <p style="plain">
      <b>B, {{ t(["across", "up"][axis]) }}:</b>
      {{ t("means-example", sum=example.mean_cards|map(attribute=axis)|join(" + "), count=example.mean_cards|length, mean=example.means[axis], cell=example.moved[1][axis]) }}
    </p>
    {% endfor %}
  </stack>
</row>
<table columns="20 22 * * * * *" ruling="grid" valign="centre" align="centre" padding="0.15">
  <head>
    <th>{{ t("round")|sentence }}</th><th>{{ t("star")|sentence }}</th><th>{{ t("means-count") }}</th>
    {% for axis in ["across", "up"] %}<th divided="">{{ t("means-sum", axis=t(axis)) }}</th><th>{{ t("means-mean", axis=t(axis)) }}</th>{% endfor %}
  </head>
  {% for _ in range(24 if is_tall else 21) %}<tr height="8.2"><td/><td/><td/><td divided=""/><td/><td divided=""/><td/></tr>{% endfor %}
</table>
{% endif %}

{% if "total-distance" in has %}
<page-break/>
{{ masthead(t("distance")) }}
<p>{{ t("distance-text") }}</p>
{% for game in [1, 2] %}
<h2>{{ t("game-number", number=game) }}</h2>
<table columns="22 * 28" ruling="grid" valign="centre" padding="0.15">
  <head><th align="centre">{{ t("star")|sentence }}</th><th>{{ t("distance-steps") }}</th><th align="centre">{{ t("sum") }}</th></head>
  {% for index in range([k, 3]|max) %}<tr height="{{ 13 if k < 4 else 10.4 }}"><th>{{ star(index) }}</th><td/><td/></tr>{% endfor %}
  <tr height="10"><th span="2" align="end" tone="cream">{{ t("distance-total") }}</th><td tone="cream"/></tr>
</table>
{% endfor %}
<spring most="6"/>
{{ questions(["ask-tighter", "ask-fair"], 2 if k < 4 else 1) }}
{% endif %}
