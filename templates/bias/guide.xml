{% from "shared/teacher-parts.xml" import lead_in %}
{% from "shared/short-guide.xml" import front, rest %}
{% from "shared/labelled.xml" import asked %}
{% if part == "front" %}
{% call front() %}
  {% if tightness < 2 %}<row gap="4">{% for key in ["bias-search", "bias-all", "bias-better"] %}<p style="plain">{{ t(key) }}</p>{% endfor %}</row>{% endif %}
  <p style="figure">{{ t("bias-guide-rules") }}</p>
  <p style="plain">{% for party in game.parties %}<b>{{ party.letter }}</b> {{ asked(party.rule) }} ({{ party.rule.mistakes }}) · {% endfor %}<b style="term">{{ t("bias-better-title") }}:</b> {{ asked(game.best) }} ({{ game.best.mistakes }})</p>
{% endcall %}
{% else %}
{% call rest(["ask-lacked", "ask-blame" if is_senior else "ask-mend", "bias-home", "bias-challenge", "bias-exit"], ["bias", "representative", "training"]) %}
  <h2>{{ t("bias-cases") }}</h2>
  {% for key in (["faces", "jobs"] if is_senior else ["wolves", "voices"]) %}<p><b>{{ t("case-" ~ key) }}.</b> {{ t("case-" ~ key ~ "-source") }}</p>{% endfor %}
  {{ lead_in("bias-care") }}
{% endcall %}
{% endif %}
