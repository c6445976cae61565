{% from "shared/teacher-parts.xml" import key_head, key_name, section %}
{% from "shared/labelled.xml" import guesses, missing, kind_name %}
{{ key_head(t("title-bias-answers"), tasks|length) }}
{{ section("key-game", "checker") }}
<p>{{ t("bias-key-game") }}</p>
<table columns="26 1.2* 40 1.4*" padding="0.25">
  <head><td/><th>{{ t("bias-key-rule") }}</th><th>{{ t("heaps-mistakes") }}</th><th>{{ t("bias-key-wronged") }}</th></head>
  {% for party in game.parties + [none] %}{% set rule = party.rule if party else game.best %}
  <tr>
    <th {% if not party %}tone="cream"{% endif %}>{% if party %}<p style="subhead">{{ t("bias-party", letter=party.letter) }}</p>{% if party.groups %}<p style="aside">{{ t("group", number=party.groups) }}</p>{% endif %}{% else %}{{ t("bias-better-title") }}{% endif %}</th>
    <td><p style="plain">{{ rule.tree.alt }}</p><p style="quiet">{{ (party.ten if party else game.better)|map(attribute="id")|join(", ") }}</p></td>
    <td>
      <p style="strong">{{ rule.mistakes }} / {{ game.cards|length }}</p>
      {% for kind in game.kinds %}
      {% set wrong, all = rule.wronged|selectattr("kind", "eq", kind)|length, game.cards|selectattr("kind", "eq", kind)|length %}
      <p style="plain">{{ kind_name(kind) }}: {{ wrong }} / {{ all }} = {{ (wrong * 200 + all) // (all * 2) }} %</p>
      {% endfor %}
    </td>
    <td>{% for kind, some in rule.wronged|groupby("kind") %}<p style="plain">{{ missing(rule, kind) }}: <b>{{ some|map(attribute="id")|join(", ") }}</b></p>{% endfor %}</td>
  </tr>
  {% endfor %}
</table>
{{ section("key-own", "scribe") }}
<p keep="">{{ t("bias-key-own") }}</p>
<table columns="30 1.1* 1.2* *" padding="0.2">
  <head><td/><th>1: {{ t("bias-key-rule") }}</th><th>2: {{ t("row-guess") }}</th><th>2: {{ t("bias-key-lack") }}</th></head>
  {% for task in tasks %}<tr><th>{{ key_name(task) }}</th><td>{{ task.tree.alt }}</td><td>{{ guesses(task) }}</td><td>{{ missing(task.rule) }}</td></tr>{% endfor %}
</table>
