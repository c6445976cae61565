{% from "shared/parts.xml" import masthead, questions %}
{% from "map/parts.xml" import diagram, terms %}
{{ masthead(t("title-words"), none) }}
<spring most="4"/>
{% for pair in terms|batch(2) %}
<row gap="6">
  {% for term in pair %}
  <row columns="40 *" gap="3">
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
<callout tone="mist">
  <row columns="* 1.6*" valign="end"><h2 style="step">{{ t("exit") }}</h2><field label="{{ t('name') }}:"/></row>
  {{ questions(["exit-why", "exit-who", "exit-where"], 2 if is_tall else 1) }}
  <space height="1.5"/>
</callout>
