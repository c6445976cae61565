{% from "shared/teacher-parts.xml" import key_head, section %}
{% from "neighbours/game-parts.xml" import answer %}
{% from "neighbours/parts.xml" import vote_lines %}
{{ key_head(t("title-neighbours-answers"), tasks|length) }}
{{ section("key-game", "pointing") }}
<p>{{ t("neighbours-key-game") }}</p>
{% for game in games %}
<row columns="70 *" gap="6">
  <figure of="{{ game.map }}" alt="{{ game.axes|join(' × ') }}"/>
  <stack>
    <h3 style="step">{{ game.axes|join(" × ") }}{% if game.groups %} <span style="aside">{{ t("who-groups") }}: {{ game.groups }}</span>{% endif %}</h3>
    <table columns="10 16 {% for _ in ks %}* {% endfor %}*" ruling="grid" align="centre" padding="0.2">
      <head><td/><th>{{ t("vote-square") }}</th>{% for k in ks %}<th>k = {{ k }}</th>{% endfor %}<th tone="cream"><p style="plain" height="4.2">{{ t("vote-truth") }}</p></th></head>
      {% for new in game.new %}
      <tr><th>{{ new.id }}</th><td>{{ new.cell|join(", ") }}</td>{% for guess in new.guesses[:ks|length] %}<td style="{{ 'td' if guess == new.truth else 'term' }}">{{ answer(guess) }}</td>{% endfor %}<td tone="cream">{{ answer(new.truth) }}</td></tr>
      {% endfor %}
      <tr><th span="2">{{ t("vote-right") }}</th>{% for score in game.scores[:ks|length] %}<th>{{ score }}</th>{% endfor %}<td tone="cream"/></tr>
    </table>
    <p>{{ t("slide-border-text", a=game.exceptions[0], b=game.exceptions[1]) }}</p>
  </stack>
</row>
{% endfor %}
{{ section("key-own", "scribe") }}
<callout tone="mist">
  <p><b>{{ t("warm-up") }}:</b> {% for known in warm_up.known %}{{ t("warm-up-shared", item=t("item-" ~ known.item)|sentence, count=warm_up.shared[loop.index0]) }} {% endfor %}{{ t("warm-up-answer") }} <b>{{ t("item-" ~ warm_up.nearest) }}</b></p>
  <p><b>{{ t("neighbours-challenge") }}</b> {{ t("neighbours-challenge-answer") }}</p>
</callout>
{% for task in tasks %}
<row columns="55 *" gap="6">
  <figure of="{{ task.map }}" alt="{{ task.alt }}"/>
  <stack>
    <h2 style="step">{{ t("sheet-code", code=task.code) }} <span style="aside">{{ task.names }}</span></h2>
    <table columns="20 {% for _ in task.known %}* {% endfor %}" ruling="grid" align="centre" padding="0.2">
      <head><th align="start">{{ t("neighbours-garment") }}</th>{% for point in task.known %}<th>{{ point.letter }}</th>{% endfor %}</head>
      <tr><th align="start">{{ t("neighbours-steps") }}</th>{% for steps in task.steps %}<td>{{ steps }}</td>{% endfor %}</tr>
    </table>
    {{ vote_lines(task, 5) }}
  </stack>
</row>
{% endfor %}
