- id: aws/trail-management-events
  kind: default
  types: aws_cloudtrail
  paths: event_selector
  value: [{include_management_events: true, read_write_type: All}]
  when: [{path: advanced_event_selector, empty: true}]
  source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351a4d33b5677de69e3e9b9321b799c/src/normalize/noise.ts
  accepts: [[{include_management_events: true, read_write_type: All}], []]
  refuses: [[{include_management_events: true, read_write_type: WriteOnly}], []]

- id: aws/trail-insights-removal-unread
  kind: blind-spot
  types: aws_cloudtrail
  paths: insight_selector
  versions: '>=5.46.0'
  note: The provider reads this only while the service has a value for it, so it does not notice its removal.
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v6.46.0/internal/service/cloudtrail/cloudtrail.go
  accepts: {pair: [[{insight_type: ApiCallRateInsight}], [{insight_type: ApiCallRateInsight}]]}
  refuses: {at: tags}

- id: aws/trail-selectors
  kind: set
  types: [aws_cloudtrail, aws_cloudtrail_event_data_store]
  paths:
    [event_selector.data_resource.values, event_selector.data_resource, insight_selector,
     advanced_event_selector.field_selector, advanced_event_selector.field_selector.*equals,
     advanced_event_selector.field_selector.*_with]
  source: https://github.com/hashicorp/terraform-provider-aws/blob/v5.46.0/website/docs/r/cloudtrail.html.markdown
  accepts: [[a, b], [b, a]]
  refuses: [[a, b], [a]]
