"""Games as JSON. docs/records.md gives the format."""

from .errors import RecordError
from .reading import LARGEST_RECORD, load_record, read_record
from .writing import record_data, write_record

__all__ = ["LARGEST_RECORD", "RecordError", "load_record", "read_record", "record_data", "write_record"]
