{#- The kinds of slide. -#}
{% from "shared/parts.xml" import art, says %}

{% macro slide(heading) %}
<page-break/>
<h1 style="slide-title" height="13.4">{{ heading }}</h1>
<spring/>{{ caller() }}<spring/>
{% endmacro %}

{#- A large picture, and one idea beside it. -#}
{% macro beside(picture, heading, style="slide-title") %}
<page-break/>
<spring/>
<row columns="154 *" gap="9" valign="centre" style="plain">{{ picture }}<stack><h1 style="{{ style }}">{{ heading }}</h1>{{ caller() }}</stack></row>
<spring/>
{% endmacro %}

{#- The same for a step of a game, whose heading must not jump from click to click. -#}
{% macro step(picture, heading) %}
<page-break/>
<row columns="154 *" gap="9" style="plain">{{ picture }}<stack><h1 style="slide-title">{{ heading }}</h1>{{ caller() }}</stack></row>
{% endmacro %}

{#- To leave up during a phase, with its minutes. -#}
{% macro hold(phase, heading=none) %}
<page-break/>
<callout tone="paper" style="band">
  <row columns="* 14 60" gap="3" valign="centre">
    <h1 style="slide-title" height="13.4">{{ heading or t("phase-" ~ phase) }}</h1>
    {{ art("clock", 14) }}
    <p style="term" height="11">{{ t("minutes-count", count=minutes.work[phase ~ ""]) }}</p>
  </row>
</callout>
<spring/>{{ caller() }}<spring/>
{% endmacro %}

{#- Who sits where, and nothing more about anyone. Long names get fewer groups to a slide. -#}
{% macro group_slides() %}
{% set longest = class|map(attribute="longest")|max if class else 0 %}
{% set across = 5 if longest < 11 else 4 if longest < 15 else 3 if longest < 21 else 2 %}
{% for groups in class|batch(2 * across) %}
<page-break/>
<h1 style="slide-title">{{ t("slide-groups") }}</h1>
<spring/>
{% set columns = across if class|length > 2 * across else [(groups|length + 1) // 2, [3, across]|min]|max %}
{% for shelf in groups|batch(columns) %}
<row columns="{% for _ in range(columns) %}* {% endfor %}">
  {% for group in shelf %}
  <callout tone="paper">
    <h2 style="subhead" height="10.4">{{ t("group", number=group.number) }}</h2>
    {% for name in group.names %}<p style="plain" height="10.4">{{ name }}</p>{% endfor %}
    {% if group.size > group.names|length %}<p style="quiet">+ {{ group.size - group.names|length }}</p>{% endif %}
  </callout>
  {% endfor %}
</row>
{% endfor %}
<spring/>
{% endfor %}
{% endmacro %}

{#- The first slide, and then who sits where. -#}
{% macro title_slide(picture, tagline) %}
<spring/>
<row columns="* 176" gap="8" valign="centre">
  <stack>
    {{ art(emblem, 34, "start") }}
    <space height="4"/>
    {% if has_header %}<p style="kicker" height="20">{{ kicker }}</p>{% endif %}
    <h1 style="poster" height="{{ 21 if title|length < 15 else 42 if title|length < 28 else 74 }}">{{ title }}</h1>
    <p>{{ tagline }}</p>
  </stack>
  {{ art(picture) }}
</row>
<spring/>
{{ group_slides() }}
{% endmacro %}

{% macro opening(picture, lesson) %}
{{ title_slide(picture, t(lesson ~ "-tagline")) }}
{% call slide(t(lesson ~ "-tagline")) %}
  <row columns="160 *" gap="9" valign="centre">{{ art(picture) }}<p style="prose" height="134">{{ t(lesson ~ "-story" ~ ("-senior" if is_senior else "")) }}</p></row>
{% endcall %}
{% endmacro %}

{% macro tasks(keys, picture) %}
<row columns="* 100" gap="10" valign="centre"><list marker="numbers">{% for key in keys %}<item><p>{{ t(key) }}</p></item>{% endfor %}</list>{{ art(picture, 95) }}</row>
{% endmacro %}

{#- A game's steps by picture and name. -#}
{% macro move_signs(keys) %}
<row gap="8">{% for key in keys %}<stack>{{ art(key, 52, "start") }}<space height="2"/><h2 style="step" height="12">{{ t(key) }}</h2></stack>{% endfor %}</row>
{% endmacro %}

{#- A pause, for the class to think before the next click. -#}
{% macro asks(key) %}<space height="18"/>{% call says("asking", 42) %}<p style="plain">{{ t(key) }}</p>{% endcall %}{% endmacro %}

{#- One thought beside a large picture. -#}
{% macro statement(picture, key, has_text=false) %}
{% call beside(art(picture, 120), t(key), "statement") %}{% if has_text %}<p style="lead">{{ t(key ~ "-text") }}</p>{% endif %}{% endcall %}
{% endmacro %}

{% macro told(key, picture) %}<row columns="* 110" gap="10" valign="centre"><p style="lead">{{ t(key) }}</p>{{ art(picture, 105) }}</row>{% endmacro %}

{% macro word(term, picture) %}
{% call beside(art(picture, 120), t("term-" ~ term)|sentence, "statement") %}<p style="lead">{{ t("term-" ~ term ~ "-table") }}</p>{% endcall %}
{% endmacro %}

{% macro own_work() %}{% call hold("own", t("your-turn")) %}{{ tasks(["own-read", "own-do"], "scribe") }}{% endcall %}{% endmacro %}

{% macro tidy(phase="tidy", words=none) %}
{% call hold(phase, t("phase-8")) %}
  <row columns="* 130" gap="10" valign="centre"><p style="lead">{{ words or t("own-tidy") }}</p>{{ art("bag", 105) }}</row>
{% endcall %}
{% endmacro %}
