const TIME = /^(?:\d{4}-\d\d-\d\d[T ]\d\d:\d\d|[A-Z][a-z]{2,8}, \d\d?[ -][A-Z][a-z]{2}[ -]\d{2,4} \d\d:\d\d)/

/** Whether a text starts with a date and a time of day, as in RFC 3339 or HTTP. */
export const readsAsTime = (text: string): boolean => TIME.test(text)
