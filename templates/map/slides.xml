{#- Each `part` is a phase. Its last slide stays up while the groups work. -#}
{% from "shared/parts.xml" import art, says %}
{% from "shared/slide-parts.xml" import slide, beside, hold, title_slide, tidy %}
{% from "map/parts.xml" import roles, diagram, term_picture, big_terms, terms %}

{% macro picture(figure, alt) %}<figure of="{{ figure }}" alt="{{ alt }}" style="plain"/>{% endmacro %}

{% if part == "1" %}
{{ title_slide("planet" if monsters else "delivery", t("slide-tagline")) }}
{% for paragraph in story or [t("story-opening"), t("story-task", count=card_count)] %}
{% call slide(t("slide-story")) %}
  {% if paragraph|length > 250 %}<p style="long-story" height="138">{{ paragraph }}</p>
  {% else %}
  <row columns="182 *" gap="9" valign="centre">{{ art("landing" if loop.first else "hold" if monsters else "delivery") }}<p style="prose" height="134">{{ paragraph }}</p></row>
  {% endif %}
{% endcall %}
{% endfor %}
{% call hold(1) %}<p>{{ t("slide-look") }}</p><figure of="{{ all_cards.figure }}" alt="{{ all_cards.alt }}" width="{{ 298 if monsters else 280 }}" align="centre" style="plain"/>{% endcall %}

{% elif part == "2" %}
{% call beside(picture(one_card.ringed, one_card.alt), t("slide-read")) %}
  <p>{{ t("slide-read-text") }}</p>
  {% if one_card.is_measured %}
  <callout tone="paper">{% for value in one_card.values %}<p style="plain">{{ value|sentence }}</p>{% endfor %}</callout>
  <p style="term">{{ t("slide-read-rings") }}</p>
  {% else %}{{ art("checker", 60) }}{% endif %}
{% endcall %}
{% call beside(picture(one_card.empty_map, axes|join(" × ")), t("slide-axes")) %}
  <p>{{ t("slide-axes-text") }}</p>
  {% call says("pointing", 46) %}<p>{{ t("slide-axes-example") }}</p>{% endcall %}
{% endcall %}
{% call slide(t("roles-swap")) %}
  <row gap="5" align="centre">
    {% for role in roles %}
    <callout tone="paper">
      <row columns="0.1 *" gap="0" valign="end"><space height="46"/>{{ art(role, 44) }}</row>
      <h2 style="subhead" height="14">{{ t("role-" ~ role)|sentence }}</h2>
      <p>{{ t("role-" ~ role ~ "-task") }}</p>
      {% if loop.last %}<p style="quiet">{{ t("roles-fourth") }}</p>{% endif %}
    </callout>
    {% endfor %}
  </row>
{% endcall %}
{% call hold(2) %}
  <row columns="* 130" gap="10" valign="centre">
    <list marker="numbers" style="lead"><item><p>{{ t("task-2-" ~ axes_mode) }}</p></item><item><p>{{ t("task-2-roles") }}</p></item></list>
    {{ art("notebook" if is_senior else "scribe", 105) }}
  </row>
{% endcall %}

{% elif part == "3" %}
{% set card %}<figure of="{{ one_card.face }}" alt="{{ one_card.alt }}" width="88" align="centre"/>{% endset %}
{% call beside(picture(one_card.empty_map, axes|join(" × ")), t("slide-place")) %}{{ card }}{% endcall %}
{% call beside(picture(one_card.placed, one_card.alt), t("slide-placed")) %}
  {{ card }}
  {% for way in ["across", "up"] %}<p style="plain" height="11">{{ axes[loop.index0] }}: <b style="term">{{ one_card.cell[loop.index0] }} {{ t(way) }}</b></p>{% endfor %}
{% endcall %}
{% call beside(picture(two_cards, t("diagram-share")) if two_cards and one_card.is_measured else diagram("share"), t("slide-share")) %}
  {% call says("checker", 46) %}<p>{{ t("slide-share-text") }}</p>{% endcall %}
{% endcall %}
{% call hold(3) %}
  <row columns="* 100" gap="10" valign="centre">
    <list marker="numbers" style="lead">
      <item><p>{{ t("task-3-deal", count=card_count // 3) if card_count is divisibleby(3) else t("task-3-share") }}</p></item>
      <item><p>{{ t("grid-lay-out-short") }}</p></item>
      <item><p>{{ t("task-3-check", count=card_count) }}</p></item>
    </list>
    <stack>{{ diagram("lay") }}<space height="3"/><figure of="{{ draw_diagram('share', 0) }}" width="80" align="centre" alt="{{ t('diagram-share') }}" style="plain"/></stack>
  </row>
{% endcall %}

{% elif part in ["4", "5"] or part == "5b" and plays_twice %}
{% include "map/walkthrough.xml" %}

{% elif part == "6" %}
{% macro caption(map) %}<p style="small" height="{{ 18 if monsters else 27 }}">{{ t("map-caption", across=map.axes[0], up=map.axes[1], count=map.k) }}</p>{% endmacro %}
{% call hold(6) %}
  <p>{{ t("task-6") }}</p>
  <row gap="6" align="centre">{% for map in gallery %}<stack><figure of="{{ map.figure }}" width="70" alt="{{ map.alt }}"/>{{ caption(map) }}</stack>{% endfor %}</row>
  <p style="term">{{ t("gallery-question") }}</p>
{% endcall %}
{% for map in gallery[1:] %}
{% set is_marked = map.change == "features" and map.parted %}
{% set words = t("gallery-features-text", a=map.parted[0], b=map.parted[1]) if is_marked else t("gallery-features-plain" if map.change == "features" else "gallery-" ~ map.change ~ "-text") %}
{% call slide(t("gallery-" ~ map.change)) %}
  <row gap="14" align="centre" style="figure">
    {% for shown in [gallery[0], map] %}<figure of="{{ shown.marked if is_marked else shown.large }}" width="122" alt="{{ shown.alt }}" style="plain"/>{% endfor %}
  </row>
  <p height="{{ 11 if words|length < 66 else 18 }}" align="centre">{{ words }}</p>
{% endcall %}
{% endfor %}
{% if sums_distances %}
{% call slide(t("choosing-k")) %}
  <row columns="180 *" gap="10" valign="centre">
    <callout tone="paper">{{ picture(chart, t("chart-alt", totals=totals)) }}</callout>
    <stack><p style="strong">{{ t("distance-total") }}</p><p>{{ t("slide-elbow") }}</p></stack>
  </row>
{% endcall %}
{% endif %}
{% call beside(art("magnifier" if is_senior else "asking", 130), t("gallery-point"), "statement") %}{% endcall %}

{% elif part == "7" %}
{% call beside(art("ai" if is_senior else "cheering", 120), t("reveal"), "statement") %}{% endcall %}
{% for term in big_terms %}
{% set large %}{% if term == "cluster" %}{{ picture(gallery[0].large, gallery[0].alt) }}{% else %}{{ term_picture(term, 120) }}{% endif %}{% endset %}
{% call beside(large, t("term-" ~ term)|sentence, "statement") %}<p style="lead">{{ t("term-" ~ term ~ "-table") }}</p>{% endcall %}
{% endfor %}
{% call slide(t("slide-nested")) %}
  <callout tone="paper">
    <row columns="34 *" valign="centre">{{ art("ai", 26) }}<p style="big-term">{{ t("term-ai")|sentence }}</p></row>
    <callout tone="cream">
      <row columns="34 *" valign="centre">{{ art("machine-learning", 22) }}<p style="big-term">{{ t("term-machine-learning")|sentence }}</p></row>
      <callout tone="paper"><row columns="34 *" valign="centre">{{ art(emblem, 28) }}<p>{{ t("slide-nested-game") }}</p></row></callout>
    </callout>
  </callout>
{% endcall %}
{% for some in (terms[:6]|batch(3) if is_senior else []) %}
{% call slide(t("researchers-words")) %}
  <row gap="8">
    {% for term in some %}<stack>{{ term_picture(term, 60, demo.k) }}<space height="3"/><h2 style="big-term" height="13">{{ t("term-" ~ term) }}</h2><p>{{ t("term-" ~ term ~ "-table") }}</p></stack>{% endfor %}
  </row>
{% endcall %}
{% endfor %}
{% call slide(t("meet")) %}
  <row gap="6" align="centre">
    {% for place in ["photos", "music", "basket"] %}<callout tone="paper">{{ art(place, 66) }}<space height="4"/><p>{{ t("meet-" ~ place) }}</p></callout>{% endfor %}
  </row>
{% endcall %}
{% call beside(art("chatbot", 110), t("chatbot")) %}{% if not is_senior %}{{ art("asking", 70) }}{% endif %}{% endcall %}
{% call beside(art("chatbot", 110), t("chatbot")) %}<p style="lead">{{ t("chatbot-text") }}</p>{% endcall %}
{% call hold(7) %}
  <row columns="* 130" gap="10" valign="centre">
    <stack><p style="lead">{{ t("task-7") }}</p>{% for term in big_terms %}<p style="big-term">{{ t("term-" ~ term) }}</p>{% endfor %}</stack>
    {{ art("algorithm" if is_senior else "scribe", 105) }}
  </row>
{% endcall %}

{% elif part == "8" %}
{{ tidy(8, t("task-8", count=card_count)) }}
{% endif %}
