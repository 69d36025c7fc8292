package changeset

// Sealed carries a [Report] through public types without exporting its fields.
type Sealed struct{ report Report }

// Seal wraps the report.
func (r Report) Seal() Sealed { return Sealed{r} }

// Open returns the report that was sealed.
func (s Sealed) Open() Report { return s.report }
