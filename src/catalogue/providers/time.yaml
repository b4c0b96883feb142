- id: time/base-instant
  kind: spelling
  types: [time_static, time_rotating]
  paths: rfc3339
  as: instant
  effect: What reads this attribute gets the new spelling.
  source: https://github.com/hashicorp/terraform-provider-time/blob/main/docs/resources/static.md
  accepts: ['2031-03-01T00:00:00Z', '2031-03-01T00:00:00+00:00']
  refuses: ['2031-03-01T00:00:00Z', '2031-03-01T00:00:00+01:00']
  # Another offset would change the `hour` and `day` that it exports.
  when: [{ path: rfc3339, matches: '(Z|\+00:00)$' }]
