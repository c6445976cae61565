{#- The kinds of slide. -#}
{% from "shared/parts.xml" import art %}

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
