{% from "parts.xml" import masthead, questions, diagram %}
{{ masthead(t("title-words"), none) }}
{% set terms = ["cluster", "clustering", "k-means", "k-value", "centroid", "iteration", "convergence", "unsupervised"] %}
{% for pair in terms|batch(2) %}
<row gap="6">
  {% for term in pair %}
  <row columns="33 *" gap="3">
    {{ diagram(term, k) }}
    <stack>
      <h2 style="term">{{ t("term-" ~ term)|sentence }}</h2>
      <p>{{ t("term-" ~ term ~ "-table") }}</p>
    </stack>
  </row>
  {% endfor %}
</row>
<spring/>
{% endfor %}
<callout tone="mist">
  <field label="{{ t('name') }}:"/>
  <h2 style="step">{{ t("exit") }}</h2>
  <space height="2"/>
  {{ questions(["exit-why", "exit-who", "exit-where"]) }}
</callout>
