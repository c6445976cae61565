# Your own wording. Each line is `key = text`, and replaces that one string.
# A text may go on over several lines, if they are indented.
#
# { $count } and the like are filled in by the program. Everything else is printed as you type it.
# To translate the sheets, also set language-tag (for Northern Sami: se), for screen readers.
#
# Below stands every string on the pupils' sheets. Remove the # in front of those that you want
# to change. They then replace the built-in ones in the pack's own language, whatever its cards.

