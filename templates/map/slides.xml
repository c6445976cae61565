{% from "shared/parts.xml" import lead_in, group_slides %}
{% from "map/parts.xml" import story_text, step_text, diagram, role_list, terms %}

{% macro gallery_map(index, width, is_marked=false, is_titled=true) %}
{% set map = gallery[index] %}
<stack align="centre">
  <figure of="{{ map.marked if is_marked else map.figure }}" width="{{ width }}" alt="{{ map.alt }}"/>
  {% if is_titled %}<p style="slide-text"><b>{{ t("gallery-" ~ map.change) }}</b></p>{% endif %}
  {% set caption = t("map-caption", across=map.axes[0], up=map.axes[1], count=map.k) %}
  <p style="small"{% if caption|length > 48 %} height="{{ 21 if is_titled else 44 }}"{% endif %}>{{ caption }}</p>
</stack>
{% endmacro %}

{% macro parade(indices) %}
<row gap="2">{% for index in indices %}<figure of="{{ draw.likeness(index) }}" align="centre"/>{% endfor %}</row>
<space height="0"/>
{% endmacro %}

<spring/>
{% if has_header %}<p style="kicker" height="10">{{ kicker }}</p>{% endif %}
<h1 style="poster" height="{{ 26 if title|length < 30 else 44 }}">{{ title }}</h1>
<p style="lead">{{ t("slide-tagline") }}</p>
<spring/>
{{ parade([1, 9, 0, 7, 19, 18]) }}

{{ group_slides() }}

{#- A long story gets a slide for each paragraph. -#}
{% set is_long = story|join|length > 600 or story|length > 4 %}
{% for part in (story if is_long else [none]) %}
<page-break/>
<h1>{{ t("slide-story") }}</h1>
{% if part %}
<p style="prose" height="128">{{ part }}</p>
{% elif story %}
<stack style="prose">{{ story_text() }}</stack>
{% else %}
<spring most="8"/>
<row columns="* 92" gap="12" valign="centre">
  <stack style="prose">{{ story_text() }}</stack>
  <figure of="{{ draw.likeness(3) }}"/>
</row>
{% endif %}
{% endfor %}

<page-break/>
<h1>{{ t("slide-look") }}</h1>
<spring/>
<figure of="{{ cards }}" alt="{{ cards_alt }}"/>
<spring/>

<page-break/>
<h1>{{ t("slide-plan") }}</h1>
<spring most="8"/>
<row columns="* 92" gap="12" valign="centre">
  <list marker="numbers" style="lead">
    {% for phase in range(1, 8) %}<item><p style="plain">{{ t("phase-" ~ phase) }}</p><space height="1"/></item>{% endfor %}
  </list>
  <figure of="{{ draw.likeness(10) }}"/>
</row>

<page-break/>
<h1>{{ t("phase-4") }}</h1>
<spring/>
<row columns="110 *" gap="12" valign="centre">
  {{ diagram("throw") }}
  <stack>
    <p>{{ t("throw-text") }}</p>
    <h2 style="subhead">{{ t("roles-swap") }}</h2>
    {{ role_list() }}
  </stack>
</row>
<spring/>

<page-break/>
<h1>{{ t("phase-5") }}</h1>
<spring most="4"/>
<row gap="10">
  {% for step in ["count", "loop", "move"] %}
  <stack>
    {{ diagram(step) }}
    <h2 style="step">{{ loop.index }} {{ t("step-" ~ step) }}</h2>
    <p style="slide-text">{{ step_text(step) }}</p>
  </stack>
  {% endfor %}
</row>

<page-break/>
<h1>{{ t("slide-rules") }}</h1>
<spring/>
<callout tone="cream" style="lead">{{ lead_in("tie") }}</callout>
<callout tone="mist" style="lead">{{ lead_in("stop") }}</callout>
<spring/>

<page-break/>
<h1>{{ t("gallery-question") }}</h1>
<spring/>
<row gap="6">{% for _ in gallery %}{{ gallery_map(loop.index0, 68, is_titled=false) }}{% endfor %}</row>
<spring/>

{% for map in gallery[1:] %}
<page-break/>
<h1>{{ t("gallery-" ~ map.change) }}</h1>
<spring/>
<row columns="96 96 *" gap="8" valign="centre">
  {{ gallery_map(0, 96, map.change == "features") }}
  {{ gallery_map(loop.index, 96, map.change == "features") }}
  <p>{{ t("gallery-" ~ map.change ~ "-text", a=map.parted[0], b=map.parted[1]) }}</p>
</row>
<spring/>
{% endfor %}

<page-break/>
<spring/>
<h1 style="poster">{{ t("gallery-point") }}</h1>
<spring/>
{{ parade([12, 2, 8, 20, 17, 5]) }}

{% for some in terms|batch(4) %}
<page-break/>
<h1>{{ t("title-words") }}</h1>
<spring/>
{% for pair in some|batch(2) %}
<row gap="8">
  {% for term in pair %}
  <row columns="60 *" gap="5">
    {{ diagram(term, k) }}
    <stack>
      <h2 style="term">{{ t("term-" ~ term) }}</h2>
      <p style="slide-text">{{ t("term-" ~ term ~ "-table") }}</p>
    </stack>
  </row>
  {% endfor %}
</row>
<spring/>
{% endfor %}
{% endfor %}
