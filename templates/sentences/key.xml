{% from "shared/teacher-parts.xml" import key_head, key_name, section %}
{% from "sentences/parts.xml" import outcomes, boxes, in_short, verdict %}

{{ key_head(t("title-sentences-answers"), tasks|length) }}
{{ section("key-game", "roller") }}
<p>{{ t("sentences-key-game") }}</p>
{{ boxes(game.boxes, 3, 3, 4.6) }}
{% if is_senior %}<p><b style="subhead">{{ t("back-two") }}:</b> {% for box in game.wider_boxes %}{{ in_short(box) }}{{ "." if loop.last else ";" }} {% endfor %}</p>{% endif %}
<table columns="* * 2*" padding="0.2">
  <head>{% for key in outcomes %}{% set at = loop.index0 %}<th>{{ t(key) }}: {{ game.percents[0][at] }} %{% if is_senior %} / {{ game.percents[1][at] }} %{% endif %}</th>{% endfor %}</head>
  <tr>{% for at in range(3) %}{% set own = game.possible|selectattr("outcome", "eq", at)|list %}<td><row gap="1" style="plain">
    {% for some in own|batch((own|length + 1) // 2 if at == 2 else 99) %}<stack>{% for sentence in some %}<p style="plain">{{ sentence.text }}</p>{% endfor %}</stack>{% endfor %}
  </row></td>{% endfor %}</tr>
</table>
{% if not is_senior %}
<table columns="* 30 50" padding="0.2">
  <head><td/><th>{{ t("riddle-true") }}</th><th>{{ t("riddle-sayable") }}</th></head>
  {% for riddle in game.riddles %}<tr><th style="td">{{ riddle.text }}</th>{% for is_yes in [riddle.is_true, riddle.chance] %}<td>{{ t("answer-yes" if is_yes else "answer-no") }}</td>{% endfor %}</tr>{% endfor %}
</table>
{% endif %}
{{ section("key-own", "scribe") }}
<table columns="30 1.15* *" padding="0.2">
  <head><td/><th>1: {{ t("box-faces") }}</th><th>2</th></head>
  {% for task in tasks %}
  <tr>
    <th>{{ key_name(task) }}</th>
    <td>{% for box in task.boxes[:2] %}<p style="plain">{{ in_short(box) }}</p>{% endfor %}</td>
    <td>{% for sentence in task.rolled %}<p style="plain">{{ sentence.text }} <b style="term">{{ verdict(sentence) }}</b>{% if is_senior and loop.last %} · {{ sentence.chance }}{% endif %}</p>{% endfor %}</td>
  </tr>
  {% endfor %}
</table>
