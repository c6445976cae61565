{% from "shared/parts.xml" import art, own_masthead, says, questions, starters %}
{% from "map/parts.xml" import term_picture, big_terms, terms %}
{% set is_short = level == "support" %}
{{ own_masthead(t("title-words")) }}
{% macro pictured(term, width, height) %}
<row columns="{{ width }} *" gap="3" valign="centre">
  {{ term_picture(term, height, k) }}
  <stack><h2 style="{{ 'term' if is_senior else 'big-term' }}">{{ t("term-" ~ term) }}</h2><p style="plain">{{ t("term-" ~ term ~ "-table") }}</p></stack>
</row>
{% endmacro %}
{% macro listed(keys, tone, heading) %}
<callout tone="{{ tone }}">
  <h2 style="subhead">{{ heading }}</h2>
  {% for term in keys %}<p style="{{ 'plain' if tightness else 'figure' }}"><b>{{ t("term-" ~ term) }}:</b> {{ t("term-" ~ term ~ "-table") }}</p>{% endfor %}
</callout>
{% endmacro %}
{% set meet %}
<stack>
  <h2 style="subhead">{{ t("meet") }}</h2>
  {% for place in ["photos", "music", "basket"] %}
  <row columns="12 *" gap="2" valign="centre" style="figure">{{ art(place, 8 if tightness > 1 else 10) }}<p style="plain">{{ t("meet-" ~ place) }}</p></row>
  {% endfor %}
  <row columns="12 *" gap="2" valign="centre">{{ art("chatbot", 10) }}<p style="plain"><b>{{ t("chatbot") }}</b> {{ t("chatbot-text") }}</p></row>
</stack>
{% endset %}

{#- The younger pupils keep four words and have the rest in a corner. The older learn the rest. -#}
{% set has_all = is_senior and not is_short %}
{% if not is_senior and tightness < 2 %}
{% call says("cheering", 19) %}<p style="step">{{ t("reveal") }}</p>{% endcall %}
{% endif %}
{% for shelf in ((["cluster"] + terms[:5]) if has_all else big_terms)|batch(1 if flows else 2) %}
<spring most="5"/>
<row gap="5" style="figure">{% for term in shelf %}{{ pictured(term, ([28, 26, 24, 22] if has_all or is_large else [40, 30, 27, 24] if flows else [34, 30, 27, 24])[tightness], [25, 22, 19, 16][tightness]) }}{% endfor %}</row>
{% endfor %}
<spring most="5"/>
{% set corner = listed(big_terms[1:] + ["unsupervised"], "note", t("title-ai")) if has_all else listed(terms, "mist", t("more-words")) %}
{% if is_short %}{{ meet }}
{% elif flows %}{{ corner }}<spring most="5"/>{{ meet }}
{% else %}<row gap="5" style="figure">{{ corner }}{{ meet }}</row>{% endif %}
<spring most="5"/>

<h2 style="task-head">{{ t("exit") }}</h2>
{% macro with_picture(number, key, picture, width) %}
<list marker="numbers" first="{{ number }}" style="plain">
  <item>
    {% if is_large %}<p>{{ t(key) }}</p>{{ picture }}<field lines="2"/>
    {% else %}<row columns="* {{ width }}" gap="4" style="plain"><stack><p style="plain">{{ t(key) }}</p><field lines="{{ 1 if tightness else 2 }}"/></stack>{{ picture }}</row>{% endif %}
  </item>
</list>
{% if is_large %}<spare-lines most="3"/>{% endif %}
{% endmacro %}
{% set bars %}{% if chart %}<figure of="{{ chart }}" alt="{{ t('chart-alt', totals=totals) }}" style="plain"/>{% endif %}{% endset %}
{% set corners %}<figure of="{{ draw_diagram('corners', 0) }}" width="42" alt="{{ t('diagram-corners') }}" style="plain"/>{% endset %}
{% if is_short %}
{{ starters(["exit-how", "exit-why", "exit-who"]) }}
{% else %}
{% set asked = ["exit-how", "exit-who"] + (["exit-mean"] if is_senior else [] if level == "challenge" else ["exit-why"]) %}
{{ questions(asked) }}
{% if level == "challenge" %}{{ with_picture(asked|length + 1, "exit-challenge", corners, 42) }}
{% elif is_senior %}{{ with_picture(4, "exit-k", bars, 72) }}{% endif %}
{% endif %}
