{#- What stands above and below the block of cards. -#}
{% from "shared/parts.xml" import masthead %}
{% if part == "head" %}
{{ masthead(t("title-cards"), is_laminated=true) }}
{% else %}
<spring/>
<row columns="102 *" valign="end">
  <figure of="{{ draw.scale_line }}"/>
  <p style="fine" align="end">{{ t("cards-cutting") }}</p>
</row>
{% endif %}
