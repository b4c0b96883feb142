import { check } from './harness.ts'

check('xml', {
  same: [
    ['<a x="1" y="2"><b/></a>', "<?xml version='1.0'?>\r\n<a y='2' x='1'>\r\n\t<!-- note -->\r\n\t<b></b>\r\n</a>\r\n"],
    ['<a>&lt;x&#62;</a>', '<a><![CDATA[<x>]]></a>'],
    ['<inbound>\n</inbound>', '<inbound />'],
    ['<when condition="@(a < 1 && b == "x")" />', '<when condition="@(a &lt; 1 &amp;&amp; b == &quot;x&quot;)"/>'],
  ],
  different: [
    ['<a><b/><c/></a>', '<a><c/><b/></a>'],
    ['<a><b/><c/></a>', '<a><b><c/></b></a>'],
    ['<a>x</a>', '<a> x</a>'],
    ['<a> </a>', '<a/>'],
    ['<a>x<b/> <b/></a>', '<a>x<b/><b/></a>'],
    ['<a x="1"/>', '<a X="1"/>'],
    ['<a x=""/>', '<a/>'],
    ['<a xmlns="urn:x"/>', '<a xmlns="urn:y"/>'],
    ['<a b="@{ // c\nd(); }"/>', '<a b="@{ // c d(); }"/>'],
    ['<a b="@{ // c&#xA;d(); }"/>', '<a b="@{ // c d(); }"/>'],
    ['<a b="@(@&quot;c&#xA;d&quot;)"/>', '<a b="@(@&quot;c d&quot;)"/>'],
    ['<a b="c&#xA;d"/>', '<a b="c d"/>'],
    ['<a>x\u2028</a>', '<a>x\n</a>'],
    ['<a b="@(c == "x y")"/>', '<a b="@(c == "x  y")"/>'],
  ],
  unread: [
    '',
    'text',
    '<a>',
    '<a/><b/>',
    '<a/>text',
    'text<a/>',
    '<a x="1" x="2"/>',
    '<!DOCTYPE a><a/>',
    '<a><?run x?></a>',
    '<a xml:space="preserve"> <b/></a>',
    '<a b="@(c < 1"/>',
  ],
})
