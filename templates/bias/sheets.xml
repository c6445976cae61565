{#- The `example` is the same for every pupil, and the `exercise` is her own. -#}
{% from "shared/parts.xml" import own_masthead, your_turn, to_read, task, with_next, closing, words_to_keep %}
{% from "shared/labelled.xml" import legend, known_table, new_table, tree, missing, letters %}
{% set side = 0 if is_large or tightness > 1 else 12 if tightness or flows else 17 %}

{% if example is defined %}
{{ own_masthead(t("title-bias-worksheets")) }}
<h2 style="step">{{ t("example") }}</h2>
<p>{{ to_read("club-intro") }}</p>
{{ legend(example.kinds) }}
{{ known_table(example, side) }}
<spring most="10"/>
<row columns="* {{ 62 if is_large else 80 }}" gap="6" valign="centre" style="figure">{% call task(1) %}{{ t("club-example-1") }}{% endcall %}{{ tree(example.tree, 12) }}</row>
<spring most="10"/>
{% call task(2) %}{{ t("club-example-2") }}{% endcall %}
{% set found = namespace(letters=[]) %}
{% for new in example.new %}{% if new.kind != new.guesses[0] %}{% set found.letters = found.letters + [letters[example.known|length + loop.index0]] %}{% endif %}{% endfor %}
{% set lack %}<p style="plain">{{ t("club-lack", a=found.letters[0], b=found.letters[1]) }} <b style="term">{{ missing(example.rule) }}</b></p>{% endset %}
{% if flows %}{{ new_table(example, side, true) }}{{ lack }}{% else %}<row columns="108 *" gap="5" valign="centre" style="figure">{{ new_table(example, side, true) }}<callout tone="{{ 'note' if is_senior else 'mist' }}">{{ lack }}</callout></row>{% endif %}
<spring most="10"/>
{{ words_to_keep(["bias", "representative"]) }}
{% if flows %}<spring most="8"/>{% endif %}
{% endif %}

{% if exercise is defined %}
{{ your_turn(exercise.code) }}
{% call task(1) %}{{ t("club-task-1") }}{% if level == "support" %} <b style="term">{{ t("hint") }}</b> {{ t("feature-" ~ exercise.rule.feature) }}.{% endif %}{% endcall %}
{% if is_large %}{{ with_next(known_table(exercise, 0)) }}{{ tree(exercise.tree, 12, true) }}
{% else %}<row columns="* 58" gap="4" valign="centre" style="figure">{{ known_table(exercise, side) }}{{ tree(exercise.tree, 12, true) }}</row>{% endif %}
<spring most="8"/>
{% call task(2) %}{{ t("club-task-2") }}{% endcall %}
{{ new_table(exercise, side, false) }}
<spring most="3"/>
<p style="plain" keep="">{{ t("club-task-lack") }}</p><field lines="{{ 1 if tightness else 2 }}"/>
<spring most="8"/>
{{ closing("ask-blame" if is_senior else "ask-mend", "bias-home", "bias-challenge", "bias-exit") }}
{% endif %}
