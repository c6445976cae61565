{% from "shared/parts.xml" import own_masthead, questions, starters %}
{% from "map/parts.xml" import diagram, terms %}
{% set shown = ["cluster", "centroid", "k-means", "unsupervised"] if level == "support" else terms %}
{% set is_roomy = flows or level == "support" %}
{{ own_masthead(t("title-words")) }}
<spring most="4"/>
{% for shelf in shown|batch(1 if is_roomy else 2) %}
<row gap="6">
  {% for term in shelf %}
  <row columns="{{ 52 if is_roomy and not is_large else 36 if is_large else 40 }} *" gap="{{ 5 if is_roomy else 3 }}" valign="{{ 'centre' if is_roomy else 'start' }}">
    {{ diagram(term, k) }}
    <stack>
      <h2 style="term">{{ t("term-" ~ term) }}</h2>
      <p>{{ t("term-" ~ term ~ "-table") }}</p>
    </stack>
  </row>
  {% endfor %}
</row>
<spring most="12"/>
{% endfor %}
{% set lines = 2 if is_tall or flows else 1 %}
<h2 style="step">{{ t("exit") }}</h2>
{% if level == "support" %}
{{ starters(["exit-why", "exit-who"], lines) }}
{% elif level == "challenge" %}
{{ questions(["exit-who", "exit-where"], lines if flows else 1) }}
<callout tone="cream">
  <row columns="{{ 44 if is_large else 52 }} *" valign="centre">{{ diagram("corners") }}<p>{{ t("exit-challenge") }}</p></row>
  <field lines="{{ lines }}"/>
</callout>
{% else %}
{{ questions(["exit-why", "exit-who", "exit-where"], lines) }}
{% endif %}
