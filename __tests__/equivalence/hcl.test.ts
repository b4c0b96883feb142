import { check } from './harness.ts'

check('hcl', {
  same: [
    ['a = 1\nb = "x"', '# note\nb   = "x"\na = 1.0\n'],
    ['job "web" {\n  tags = ["a", "b"]\n}', 'job "web" { tags = [\n"a",\n"b",\n] }'],
    ['a = <<E\nx\nE\n', 'a = "x\\n"'],
    ['a = { k = 1, j = 2 }', 'a = { "j" : 2, "k" : 1 }'],
  ],
  different: [
    ['a = 1', 'a = "1"'],
    ['a = [1, 2]', 'a = [2, 1]'],
    ['a = "x y"', 'a = "x  y"'],
    ['a = " "', 'a = ""'],
    ['a = -1', 'a = 1'],
    ['rule "a" {}\nrule "b" {}', 'rule "b" {}\nrule "a" {}'],
    ['rule {}', 'rule {}\nrule {}'],
    ['rule "a" "b" {}', 'rule "b" "a" {}'],
  ],
  unread: [
    'a = var.b',
    'a = f(1)',
    'a = 1\na = 2',
    'a = { k = 1, k = 2 }',
    'a = 1\na {}',
    'a = 9007199254740993',
    'a = "\\x41"',
    'a {',
    `a ${'b '.repeat(100)}{}`,
  ],
})
