// Package chartdoc decodes and validates Chart documents. It reads no file itself, but asks a
// [Files] for those that a document names.
//
// Its errors are [changeset.FieldError]s. They name a field and never quote its value, as
// that may have been decrypted. Package compat reads other tools' objects with the same [Field].
package chartdoc
