{#- The group's sheet, whose `part` is a side, or the rules for a pupil with another home language. -#}
{% from "shared/parts.xml" import art, masthead, own_masthead, crew, story, task, question_with_lines, moves, move, move_list, aside, yes_or_no, word_list %}
{% from "sentences/parts.xml" import rules, outcomes, log, boxes, in_short %}

{% macro lines(count) %}
{% for pair in range(count)|batch(2) %}<row gap="6" style="plain">{% for _ in pair %}<field style="plain"/>{% endfor %}</row>{% endfor %}
{% endmacro %}

{% macro count_table(rows) %}
<table columns="{{ '34' if rows|length > 1 else '' }} * * *" ruling="grid" valign="centre" align="centre" padding="0.1" style="figure">
  <head>{% if rows|length > 1 %}<td/>{% endif %}{% for key in outcomes %}<th>{{ t(key) }}</th>{% endfor %}</head>
  {% for key in rows %}<tr height="{{ 8.4 if is_senior else 20 }}">{% if rows|length > 1 %}<th align="start"><p style="plain" height="5.4">{{ t(key) }}</p></th>{% endif %}<td/><td/><td/></tr>{% endfor %}
</table>
{% endmacro %}

{% if part == "front" %}
<running><p style="subhead">{{ title }}</p></running>
{{ masthead(t("title-table"), "talker") }}
{{ crew(["asker", "roller", "scribe", "checker"]) }}
{% if is_senior %}<spring most="4"/>{% else %}{{ story("bridge", "sentences") }}{% endif %}
{% call task(1) %}{{ t("sentences-read") }}{% endcall %}
{{ log(game.log, 3) }}
<spring most="4"/>
{% call task(2) %}{{ t("sentences-fill") }}{% if is_senior %} {{ t("share-twelve") }}{% endif %}{% endcall %}
{% if tightness < (1 if is_senior else 3) %}{{ moves(rules, 13 if tightness else 17) }}{% else %}<row gap="4" style="figure">{% for key in rules %}<p style="plain">{{ move(key) }}</p>{% endfor %}</row>{% endif %}
<spring most="4"/>
{% call boxes(game.boxes, 3, 1 if has_support else 0) %}<p style="plain">{{ aside("box-none") }}</p>{% endcall %}
<spring most="4"/>
{% call task(3) %}{{ t("sentences-roll") }} <b style="term">{{ t("sentences-wait") }}</b>{% endcall %}
{{ lines(6) }}

{% elif part == "back" %}
<running><p style="subhead">{{ t("sentences-compare") }}</p></running>
{{ masthead(t("sentences-compare"), "checker") }}
{% call task(4) %}{{ t("sentences-check") }}{% endcall %}
{{ count_table(["back-one", "back-two"] if is_senior else ["back-one"]) }}
<spring most="8"/>
{% call task(5) %}{{ t("ask-false") }}{% endcall %}
{% if is_senior %}<field lines="{{ 1 if tightness > 1 else 2 }}" style="figure"/>
{% else %}<row columns="* 58" gap="6" valign="centre" style="figure"><field lines="5" style="plain"/>{{ art("talker", 52) }}</row>{% endif %}
<spring most="8"/>
{% if is_senior %}
{% call task(6) %}{{ t("sentences-wider") }}{% endcall %}
{{ log(game.log, 3) }}
{{ boxes(game.wider_boxes, 3, 3, 6, [0, 1, 2], 1 if has_support else 0) }}
{% if tightness < 3 %}<p style="figure">{% for own in game.boxes if own.after != game.log[0].words[2] %}{{ in_short(own) }}. {% endfor %}</p>{% endif %}
{{ lines(6) }}
<spring most="4"/>
{{ question_with_lines(7, t("ask-wider"), 1) }}<spare-lines most="2"/>
{% else %}
{% call task(6) %}{{ t("sentences-riddles") }}{% endcall %}
<table columns="* 40 50" ruling="grid" valign="centre" padding="0.2">
  <head><td/><th align="centre">{{ t("riddle-true") }}</th><th align="centre">{{ t("riddle-sayable") }}</th></head>
  {% for riddle in game.riddles %}<tr height="15"><th style="td">{{ riddle.text }}</th><td>{{ yes_or_no() }}</td><td>{{ yes_or_no() }}</td></tr>{% endfor %}
</table>
<spring most="8"/>
{% set last %}{{ t("ask-teach") }}{% if is_challenge %} {{ t("sentences-group-challenge") }}{% endif %}{% endset %}
{{ question_with_lines(7, last, 2) }}<spare-lines most="2"/>
{% endif %}

{% else %}
{{ own_masthead(t("title-rules")) }}
{% for key in ["sentences-read", "sentences-fill"] %}{% call task(loop.index) %}{{ t(key) }}{% endcall %}<spring most="4"/>{% endfor %}
{{ move_list(rules) }}
<p>{{ aside("box-none") }}</p>
{% for key in ["sentences-roll", "sentences-check", "ask-false"] + (["sentences-wider", "ask-wider"] if is_senior else ["sentences-riddles", "ask-teach"]) %}{% call task(loop.index + 2) %}{{ t(key) }}{% if key == "ask-teach" and is_challenge %} {{ t("sentences-group-challenge") }}{% endif %}{% endcall %}<spring most="4"/>{% endfor %}
{{ word_list(["log-has", "log-3", "log-4", "log-5", "log-6", "log-eyes", "log-teeth", "log-feet", "is-true", "is-false"]) }}
{% endif %}
