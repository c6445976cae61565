{#- What stands above and below the block of cards. -#}
{% from "shared/parts.xml" import art, pill %}
{% if part == "head" %}
<row columns="14 * 34" gap="3" valign="centre">
  {{ art(emblem) }}
  <stack><p style="kicker" height="5.2">{{ title }}</p><h1 style="title" height="9.2">{{ t("title-cards") }}</h1></stack>
  {{ pill() }}
</row>
{% else %}
<spring/>
<row columns="102 *" valign="end">
  <figure of="{{ draw.scale_line }}"/>
  <p style="fine" align="end">{{ t("cards-cutting") }}</p>
</row>
{% endif %}
