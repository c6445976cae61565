{#- Each `part` is a side of the sheet, or nothing for a group without it. -#}
{% from "shared/parts.xml" import art, masthead, crew, says, questions %}
{% from "map/parts.xml" import roles, steps, step_numbers, step_picture, boxes %}
{% set computes_means = "computed-means" in has %}

{% macro start(stars) %}
<row columns="8 * {{ [stars * 20, 90]|min }}" gap="3" valign="centre" style="figure">
  <figure of="{{ draw.die(5) }}" style="plain"/>
  <p style="plain" height="10.3"><b style="subhead">{{ t("throw") }}:</b> {{ t("throw-write") }}</p>
  {{ boxes(stars, t("throw"), are_pairs=true, across=stars) }}
</row>
{% endmacro %}

{% macro label(number, key) %}<th><p style="plain" height="8.2"><b style="subhead">{{ number }}</b> {{ t(key) }}</p></th>{% endmacro %}

{#- Six rounds: a small map for each, and beneath it what the round ended in. -#}
{% macro rounds(stars) %}
{% for numbers in [[1, 2, 3], [4, 5, 6]] %}
<stack style="figure">
<table columns="25.6 * * *" ruling="columns" valign="centre" padding="0.04" style="plain">
  <head><td/>{% for number in numbers %}<th align="centre" style="subhead">{{ t("round")|sentence }} {{ number }}</th>{% endfor %}</head>
  <tr>
    <td><p style="strong" height="5.4"><b style="subhead">1</b> {{ t("step-count") }}</p><p height="42">{{ t("rounds-map") }}</p></td>
    {% for _ in numbers %}<td><figure of="{{ small_map }}" width="{{ 53.8 if tightness else 60 }}" align="centre" alt="{{ t('sketch-alt') }}" style="plain"/></td>{% endfor %}
  </tr>
  <tr>{{ label(2, "rounds-counts") }}{% for _ in numbers %}<td>{{ boxes(stars, t("rounds-counts")) }}</td>{% endfor %}</tr>
  {% if computes_means %}<tr>{{ label(3, "rounds-sums") }}{% for _ in numbers %}<td>{{ boxes(stars, t("rounds-sums"), are_pairs=true) }}</td>{% endfor %}</tr>{% endif %}
  <tr>{{ label("" if computes_means else 3, "rounds-places") }}{% for _ in numbers %}<td>{{ boxes(stars, t("rounds-places"), are_pairs=true) }}</td>{% endfor %}</tr>
  <tr height="8">
    {{ label(4, "step-check") }}
    {% for number in numbers %}
    <td><row columns="25 *" gap="0" valign="centre" style="plain">
      <list marker="boxes" style="plain"><item><p style="plain" height="5.4">{{ t("rounds-all", count=card_count) }}</p></item></list>
      {% if number > 1 %}<p style="plain" height="5.4" align="end">{{ t("rounds-switched") }} ___</p>{% endif %}
    </row></td>
    {% endfor %}
  </tr>
</table>
</stack>
<spring most="3"/>
{% endfor %}
{% if "total-distance" in has %}
<row columns="* {{ [stars * 16, 70]|min }} 30" gap="3" valign="centre" style="figure">
  <p style="plain" height="10.3"><b style="subhead">{{ t("distance-total") }}:</b> {{ t("distance-steps") }}</p>
  {{ boxes(stars, t("distance-total"), across=stars) }}
  <field label="{{ t('sum') }}:" style="plain"/>
</row>
{% endif %}
{% endmacro %}

{% macro running(heading) %}<running><p style="subhead">{{ heading }}</p></running>{% endmacro %}

{% if part == "game" %}
{{ running(t("title-rounds")) }}
{{ masthead(t("title-rounds"), "scribe") }}
{{ crew(roles) }}
<spring most="2"/>
<row gap="6" style="plain">
  <field label="{{ t('across')|sentence }}:" value="{{ axes[0] if axes else '' }}" style="plain"/>
  <field label="{{ t('up')|sentence }}:" value="{{ axes[1] if axes else '' }}" style="plain"/>
</row>
<spring most="2"/>
{{ start(k) }}
<spring most="2"/>
{{ rounds(k) }}
{% if "total-distance" not in has %}
{% set question %}<field label="{{ t('ask-common-start' if 'sentence-starters' in has else 'ask-common') }}" lines="{{ 1 if tightness else 2 }}" style="plain"/>{% endset %}
{% if tightness %}{{ question }}{% else %}{% call says("asking", 21) %}{{ question }}{% endcall %}{% endif %}
{% endif %}

{% elif part == "second-game" and "second-game" in has %}
{{ running(t("second-game")) }}
{{ masthead(t("second-game"), "cheering") }}
<row columns="* 32 32" gap="2" valign="centre" style="figure">
  <p style="plain" height="10.3">{{ t("second-game-text") }}</p>
  {% for count in [k, 3 if k == 2 else 2] %}<list marker="boxes" style="plain"><item><p style="plain" height="5.4">{{ t("second-stars", count=count) }}</p></item></list>{% endfor %}
</row>
{{ start([k, 3]|max) }}
{{ rounds([k, 3]|max) }}
<field label="{{ t('ask-better') }}" style="plain"/>

{% elif part == "tips" and ("placement-map" in has or "picture-rules" in has) %}
{% set has_map = "placement-map" in has and axes %}
{{ running(t("tips")) }}
{{ masthead(t("tips"), "pointing") }}
{% if has_map %}
<row columns="{{ 98 if is_large else [126, 118, 110, 100][tightness] }} *" gap="5" valign="centre">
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
{% for shelf in (["throw"] + steps + ["stop"])|batch(2) %}
<spring most="10"/>
<row gap="6" style="figure">
  {% for step in shelf %}
  {% set picture = art("stopping", 24 if has_map else 48) if step == "stop" else step_picture(step, computes_means) %}
  {% set words %}
  <stack>
    <h2 style="step">{% if step in steps %}{{ step_numbers[step] }} {{ t("step-" ~ step) }}{% else %}{{ t(step) }}{% endif %}</h2>
    <p>{{ t(("step-" if step in steps else "") ~ step ~ "-text-short") }}</p>
  </stack>
  {% endset %}
  {% if has_map or is_large %}<row columns="46 *" gap="3" valign="centre">{{ picture }}{{ words }}</row>{% else %}<stack>{{ picture }}<space height="1.5"/>{{ words }}</stack>{% endif %}
  {% endfor %}
</row>
{% endfor %}
{% endif %}

{% elif part == "choosing-k" and "choosing-k" in has %}
{{ running(t("choosing-k")) }}
{{ masthead(t("choosing-k"), "checker") }}
<p>{{ t("choosing-k-text") }}</p>
<figure of="{{ chart }}" alt="{{ t('chart-empty-alt') }}"/>
<spring most="4"/>
{{ questions(["ask-elbow", "ask-fair", "ask-why"]) }}
{% endif %}
