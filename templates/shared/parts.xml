{#- Pieces that any lesson's sheets for pupils may use. -#}

{#- One of the pictures in assets/art/world.toml. -#}
{% macro art(name, tallest=999, align="centre") %}<figure of="{{ draw.picture(name, tallest) }}" align="{{ align }}" style="plain"/>{% endmacro %}

{#- The band at the top of a page: the planet's hills, or for the older pupils the field notebook. -#}
{% macro band(heading, above, columns) %}
<callout tone="{{ 'squares' if is_senior else 'hills' }}" style="band">
  <row columns="15 * {{ columns }}" gap="2.5" valign="centre">
    {{ art(emblem) }}
    <stack>
      {% if above %}<p style="kicker" {% if not is_large %}height="{{ 5.2 if above|length < 30 else 10.3 }}"{% endif %}>{{ above|alone }}</p>{% endif %}
      {% if is_large %}<h1 style="panel-title">{{ heading }}</h1>{% else %}<h1 style="title" height="9.2">{{ heading }}</h1>{% endif %}
    </stack>
    {{ caller() }}
  </row>
</callout>
{% endmacro %}

{#- The top of a group's page. What is laminated serves other classes too, and has no header. -#}
{% macro masthead(heading, host=none, is_laminated=false) %}
{% call band(heading, title if is_laminated else kicker, "24 30" if host else "28") %}
  {% if host %}{{ art("notebook" if is_senior else host, 16) }}{% endif %}
  {{ pill(tone="paper") }}
{% endcall %}
{% endmacro %}

{#- The top of a pupil's own sheet, and of the pages that it runs on to. -#}
{% macro own_masthead(heading, badge="group") %}
<running>
  <row columns="1.5* * 26" gap="2" valign="centre">
    <p style="subhead">{{ heading|alone }}</p><slot name="name" align="end"/><slot name="group" align="end"/>
  </row>
</running>
{% set name %}<field label="{{ t('name')|alone }}:" slot="name" style="plain"/>{% endset %}
{% if is_large %}
{% call band(heading, has_header and kicker, "") %}{% endcall %}
<row columns="* 34" valign="centre">{{ name }}{{ pill(badge) }}</row>
{% else %}
{% call band(heading, (has_header or heading ~ "" != title ~ "") and kicker, "70") %}
  <stack>
    {% if badge == "group" %}<slot name="group" height="5.4" align="end" style="strong"/>{% else %}<p style="strong" height="5.4" align="end">{{ badge|alone }}</p>{% endif %}
    {{ name }}
  </stack>
{% endcall %}
{% endif %}
{% endmacro %}

{#- Something that a host says, or for the older pupils a slip in the notebook. -#}
{% macro says(host, height=24) %}
{% if is_senior %}
<callout tone="note">{{ caller() }}</callout>
{% else %}
<row columns="* {{ height * 1.12 }}" gap="{{ height * 0.17 + 1 }}" valign="centre"><callout tone="bubble">{{ caller() }}</callout>{{ art(host, height) }}</row>
{% endif %}
{% endmacro %}

{#- A hint: a picture, a question in bold from `key`, and its answer from `key-text`. -#}
{% macro hint(picture, key, width, text=none) %}
<row columns="{{ width }} *" gap="3" valign="centre" style="figure">{{ picture }}<p style="plain">{{ aside(key, text) }}</p></row>
{% endmacro %}

{#- Who starts as what. -#}
{% macro crew(roles) %}
<row gap="2" style="plain">
  {% for role in roles %}
  <stack>
    <row columns="{{ '' if tightness > 1 else 13 }} *" gap="1" valign="centre" style="plain">
      {% if tightness < 2 %}{{ art(role, 11) }}{% endif %}
      <p style="plain" height="{{ 5.4 if tightness > 1 else 10.3 }}"><b style="subhead">{{ t("role-" ~ role)|sentence }}:</b> {{ t("role-" ~ role ~ "-task") }}</p>
    </row>
    {% if loop.index0 < names %}<field slot="pupil" index="{{ loop.index0 }}" style="plain"/>
    {% elif loop.last and size in [1, 2, 3] %}<p style="quiet" height="9" align="centre">{{ t("roles-fourth" if size == 3 else "roles-share") }}</p>
    {% else %}<field style="plain"/>{% endif %}
  </stack>
  {% endfor %}
</row>
{% endmacro %}

{% macro question_with_lines(number, question, lines) %}
<list marker="numbers" first="{{ number }}" style="plain"><item><p style="plain">{{ question }}</p><field lines="{{ lines }}"/></item></list>
{% endmacro %}

{#- What is read while the next thing is filled in, and so belongs on its page. -#}
{% macro with_next(content) %}<stack keep="" style="figure">{{ content }}</stack>{% endmacro %}

{#- A numbered task. -#}
{% macro task(number) %}<list marker="numbers" first="{{ number }}" style="figure" keep=""><item><p style="plain">{{ caller() }}</p></item></list>{% endmacro %}

{#- The story on a group's sheet, where there is room for it. -#}
{% macro story(picture, lesson) %}
{% if tightness < 2 %}
<spring most="4"/>
<row columns="{{ 38 if tightness else 46 }} *" gap="5" valign="centre" style="figure">{{ art(picture) }}<p style="plain">{{ t(lesson ~ "-story" ~ ("-senior" if is_senior else "")) }}</p></row>
{% endif %}
<spring most="4"/>
{% endmacro %}

{#- A step of a game: the strings `key` and `key-text`. It has a picture of the same name. -#}
{% macro move(key) %}<b style="subhead">{{ t(key) }}:</b> {{ t(key ~ "-text") }}{% endmacro %}
{% macro moves(keys, height=999) %}
<row gap="5" style="figure">{% for key in keys %}<stack>{{ art(key, height, "start") }}<space height="1.2"/><p style="plain">{{ move(key) }}</p></stack>{% endfor %}</row>
{% endmacro %}
{#- The same one below the other, on a pupil's card of rules. -#}
{% macro move_list(keys) %}
{% for key in keys %}<row columns="{{ 34 if is_large else 52 }} *" valign="centre" style="figure">{{ art(key) }}<p style="plain">{{ move(key) }}</p></row><spring most="5"/>{% endfor %}
{% endmacro %}

{#- A short question or warning from `key`, and its answer from `key-text`. -#}
{% macro aside(key, text=none) %}<b style="term">{{ t(key) }}</b> {{ text or t(key ~ "-text") }}{% endmacro %}

{#- To put a ring round. -#}
{% macro yes_or_no() %}<row gap="0" style="plain">{% for key in ["answer-yes", "answer-no"] %}<p style="plain" align="centre">{{ t(key) }}</p>{% endfor %}</row>{% endmacro %}

{#- The lesson's words, at the foot of a worked example. -#}
{% macro words_to_keep(terms) %}
<callout tone="cream" style="plain">{% for term in terms %}<p style="{{ 'plain' if loop.last else 'figure' }}"><b style="term">{{ t("term-" ~ term)|sentence }}:</b> {{ t("term-" ~ term ~ "-table") }}</p>{% endfor %}</callout>
{% endmacro %}

{#- The words on a group's sheets, for a pupil who gets them in two languages. -#}
{% macro word_list(keys) %}
{% set across = 3 if is_large or keys|length < 10 else 5 %}
<table columns="{% for _ in range(across) %}* {% endfor %}" ruling="grid" padding="0.15">
  {% for some in keys|batch(across, "") %}<tr>{% for key in some %}<td>{% if key %}{{ t(key)|sentence }}{% endif %}</td>{% endfor %}</tr>{% endfor %}
</table>
{% endmacro %}

{% macro phase_name(phase) %}{{ t(phase_names[phase]) }}{% endmacro %}

{#- What ends a pupil's own sheet: a question, a task that can be homework, and the exit question. -#}
{% macro closing(question, home, harder, exit) %}
{% set ending = "-start" if level == "support" else "" %}
{{ question_with_lines(3, t(question ~ ending), 1 if tightness else 2) }}<spare-lines most="{{ (4 if ending else 2) if flows else 1 }}"/><spring most="3"/>
{% if not ending %}
{% set homework %}<b style="subhead">{{ t("own-home") }}:</b> {{ t(harder if level == "challenge" else home) }}{% endset %}
{{ question_with_lines(4, homework, 1) }}{% if flows %}<spare-lines most="2"/>{% endif %}<spring most="3"/>
{% endif %}
<callout tone="mist" style="plain"><p style="plain"><b style="subhead">{{ t("exit") }}:</b> {{ t(exit ~ ending) }}</p><field lines="{{ 2 if ending or tightness < 1 else 1 }}" style="plain"/></callout>
{% endmacro %}

{#- The top of a worksheet's own exercise: a new side, unless the sheet flows. -#}
{% macro your_turn(code) %}
{% if flows %}
<row columns="* 34" valign="centre" keep=""><h2 style="panel-title">{{ t("your-turn") }}</h2>{{ pill(t("sheet-code", code=code)) }}</row>
{% else %}
{{ own_masthead(t("your-turn"), t("sheet-code", code=code)) }}
{% endif %}
{% endmacro %}

{#- The string, or the one with less to read: for support, and where two languages are both large. -#}
{% macro to_read(key) %}{{ t(key ~ "-short" if level == "support" or is_large and is_bilingual else key) }}{% endmacro %}

{% macro pill(badge="group", tone="cream") %}
<callout tone="{{ tone }}" align="centre" style="strong">
  {% if badge == "group" %}<slot name="group" height="5.4"/>{% else %}<p height="5.4">{{ badge|alone }}</p>{% endif %}
</callout>
{% endmacro %}

{% macro garment(item, width) %}
<figure of="{{ draw.garment(item) }}" width="{{ width }}" align="centre" alt="{{ t('item-' ~ item) }}"/>
{% endmacro %}

{#- Questions with lines to answer on, and more where the page has room. With `ending` "-start",
    they are sentences to finish. -#}
{% macro questions(keys, ending="") %}
{% for key in keys %}
{{ question_with_lines(loop.index, t(key ~ ending), 1) }}
<spare-lines most="{{ 9 // keys|length - 1 }}"/>
{% endfor %}
{% endmacro %}

{% macro starters(keys) %}{{ questions(keys, "-start") }}{% endmacro %}
