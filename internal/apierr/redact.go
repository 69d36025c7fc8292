package apierr

// What may be shown of the server's words about Secrets, and about other objects with sensitive fields.
//
// Admission sees the old values and the new, and may quote any part of them in any
// encoding; so may the server, and a proxy before it. No search would find all of
// that, so an answer is rebuilt from the phrases that are known to be safe.

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	// withheld ends a message from which something was removed.
	withheld = "; the rest is not shown, as it may quote a Secret"
	// WithheldWarning stands in for any warning about a Secret.
	WithheldWarning = "the server warned of a Secret; its words are not shown, as they may quote it"
)

func oneOf(patterns ...string) string { return "(?:" + strings.Join(patterns, "|") + ")" }

const (
	// kind is a kind or a resource, with its group.
	kind      = `[a-zA-Z][a-zA-Z0-9.-]*`
	forbidden = kind + `(?: "[^"]*")? is forbidden: `
	quantity  = `[a-z/]+=\d+[a-zA-Z]?`
	amounts   = quantity + `(?:,` + quantity + `)*`
)

var (
	// admissionOpening is what the server puts before the words of a webhook or a policy.
	admissionOpening = regexp.MustCompile(`^` + oneOf(
		`admission webhook "[^"]*" (?:denied the request|does not support dry run)`,
		`Internal error occurred: failed calling webhook "[^"]*"`,
		`(?:`+forbidden+`)?(?:ValidatingAdmissionPolicy|policy) ['"][^'"]*['"](?: with binding '[^']*')? denied request`,
	))
	// serverOpening is a sentence of the server's own, which has only names and numbers.
	serverOpening = regexp.MustCompile(`^` + oneOf(
		kind+` "[^"]*" (?:not found|already exists)`,
		forbidden+`User "(?:[^"\\]|\\.)*" cannot [a-z]+ resource "[a-z0-9/-]+" in API group "[a-z0-9.-]*" (?:in the namespace "[^"]*"|at the cluster scope)`,
		forbidden+`exceeded quota: [a-z0-9.-]+, requested: `+amounts+`, used: `+amounts+`, limited: `+amounts,
		forbidden+`unable to create new content in namespace [a-z0-9-]+ because it is being terminated`,
		`Operation cannot be fulfilled on `+kind+` "[^"]*"`,
		kind+` "[^"]*" is invalid`,
		`failed to create typed patch object \([^)]*\): (?:errors:\s+)?(?:[\w./-]|\[name="[\w.-]*"\])+: (?:expected \w+|field not declared in schema)`,
		`failed to create typed patch object`,
		`(?:Timeout: )?Too large resource version: \d+, current: \d+`,
		`too old resource version: \d+ \(\d+\)`,
		`Request entity too large: limit is \d+`,
		`field label not supported: [\w.]+`,
		`Unauthorized`,
	))
	// fixedReason is safe wherever it stands, as no part of it varies.
	fixedReason = regexp.MustCompile(oneOf(
		`the object has been modified`, `Precondition failed`,
		`connection refused`, `no endpoints available`, `no such host`, `context deadline exceeded`,
		`certificate signed by unknown authority`, `certificate has expired or is not yet valid`,
		`request is too large`, `request timed out`, `leader changed`, `database space exceeded`,
		"field is immutable(?: when `immutable` is set)?", `(?:may not be more than|must have at most) (?:1048576|262144) bytes`,
		`must be no more than (?:63|253) (?:characters|bytes)`,
		`must consist of (?:lower case )?alphanumeric characters, '-'(?:, '_')? or '\.'`,
		`sendInitialEvents is forbidden`,
		`provided port is (?:not in the valid range|already allocated)`, `failed to allocate`,
		`request to convert CR (?:to|from) an invalid group/version`,
	))
	// decodingFault ends the server's complaint about a body, and names a field of it.
	decodingFault = regexp.MustCompile(oneOf(
		`cannot unmarshal [a-z]+ into Go struct field [\w.]+ of type [\w.\[\]]+`,
		`strict decoding error: unknown field "[\w.]+"`,
	) + `$`)
	// causeField is a field of an object or of a request. Keys are not secret.
	causeField = regexp.MustCompile(`^` + oneOf(
		`(?:metadata(?:\.[a-zA-Z]+)?|data|binaryData|type|immutable|patch|sendInitialEvents|resourceVersionMatch)(?:\[[\w./-]+\])?`,
		`(?:spec|roleRef|rules|subjects|webhooks|parameters|provisioner)(?:\.[a-zA-Z]+|\[\d+\])*`,
	))
	causeKind = regexp.MustCompile(`^(?:Invalid value|Required value|Forbidden|Too long|Duplicate value|Unsupported value)`)
)

// RedactStatus returns what is safe to show of a failure about such an object. The result keeps
// the code, the reason and the causes that the predicates of this package go by.
func RedactStatus(status metav1.Status) metav1.Status {
	safe := metav1.Status{Status: metav1.StatusFailure, Code: status.Code, Reason: knownReason(status.Reason), Details: &metav1.StatusDetails{}}
	opening := admissionOpening.FindString(status.Message)
	byAdmission := opening != ""
	if status.Details != nil {
		safe.Details.RetryAfterSeconds = status.Details.RetryAfterSeconds
		// A webhook writes the causes of its own denial.
		if !byAdmission {
			safe.Details.Causes = redactCauses(status.Details.Causes)
		}
	}
	if !byAdmission {
		opening = serverOpening.FindString(status.Message)
	}
	if opening == "" {
		opening = answered(status.Code, http.StatusText(int(status.Code)))
	}

	var reasons []string
	for _, cause := range safe.Details.Causes {
		if cause.Field != "" {
			reasons = append(reasons, cause.Field+": "+cause.Message)
		}
	}
	if rest := strings.TrimPrefix(status.Message, opening); len(reasons) == 0 {
		reasons = safeReasons(rest, byAdmission)
	}
	safe.Message = strings.Join(slices.Insert(reasons, 0, opening), ": ")
	if safe.Message != status.Message {
		safe.Message += withheld
	}
	return safe
}

// safeReasons returns what is safe of the text that follows an opening.
func safeReasons(text string, byAdmission bool) []string {
	if fault := decodingFault.FindString(text); fault != "" && !byAdmission {
		return []string{fault}
	}
	return fixedReason.FindAllString(text, 1)
}

func redactCauses(causes []metav1.StatusCause) []metav1.StatusCause {
	var safe []metav1.StatusCause
	for _, cause := range causes {
		switch field := causeField.FindString(cause.Field); {
		case cause.Type == metav1.CauseTypeResourceVersionTooLarge, cause.Type == "NamespaceTerminating":
			safe = append(safe, metav1.StatusCause{Type: cause.Type})
		case field == "":
		case strings.Contains(cause.Message, "<secret contents redacted>"):
			// The parser's error, which follows, quotes a character of the value.
			safe = append(safe, metav1.StatusCause{Field: field, Message: "it is not valid JSON"})
		default:
			parts := append(causeKind.FindAllString(cause.Message, 1), safeReasons(cause.Message, false)...)
			safe = append(safe, metav1.StatusCause{Field: field, Message: strings.Join(parts, ": ")})
		}
	}
	return safe
}

// knownReason drops a reason that is free text, as that of a webhook may be.
// Callers then go by the code.
func knownReason(reason metav1.StatusReason) metav1.StatusReason {
	switch reason {
	case metav1.StatusReasonUnauthorized, metav1.StatusReasonForbidden, metav1.StatusReasonNotFound, metav1.StatusReasonAlreadyExists,
		metav1.StatusReasonConflict, metav1.StatusReasonGone, metav1.StatusReasonExpired, metav1.StatusReasonInvalid,
		metav1.StatusReasonBadRequest, metav1.StatusReasonServerTimeout, metav1.StatusReasonTimeout, metav1.StatusReasonTooManyRequests,
		metav1.StatusReasonMethodNotAllowed, metav1.StatusReasonNotAcceptable, metav1.StatusReasonRequestEntityTooLarge,
		metav1.StatusReasonUnsupportedMediaType, metav1.StatusReasonInternalError, metav1.StatusReasonServiceUnavailable,
		metav1.StatusReasonStoreReadError:
		return reason
	default:
		return metav1.StatusReasonUnknown
	}
}
