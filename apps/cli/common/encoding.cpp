#include "cli/common/encoding.hpp"

#include <fmt/format.h>
#include <wx/convauto.h>
#include <wx/log.h>
#include <wx/strconv.h>

#include <stdexcept>

#include <queens/text.hpp>

namespace queens::cli {
namespace {

std::string to_utf8(const std::string& bytes, const wxMBConv& converter) {
  std::size_t size = 0;
  const wxWCharBuffer wide = converter.cMB2WC(bytes.data(), bytes.size(), &size);
  const wxCharBuffer text =
      wide.data() != nullptr ? wxConvUTF8.cWC2MB(wide, size, &size) : wxCharBuffer();
  if (text.data() == nullptr)
    throw ReadError({"this is not a text file, or is in another encoding", 0, {Setting::encoding}});
  return {text.data(), size};
}

}  // namespace

void add_encoding_option(const Command& command, Encoding& encoding) {
  command.option("--encoding", "NAME",
                 "The file's encoding, such as GBK, if it is not Unicode or Windows-1252",
                 [&encoding](const std::string& name, const std::string& text) {
                   const wxLogNull quiet;
                   if (text.empty() || !wxCSConv(wxString::FromUTF8(text)).IsOk()) {
                     throw std::invalid_argument(fmt::format(
                         "{} must name an encoding, such as windows-1250, GBK or UTF-16LE, not {}",
                         name, quote(text)));
                   }
                   encoding = text;
                 });
}

std::string decode(std::string bytes, const Encoding& encoding, const Notify& notify) {
  const wxLogNull quiet;
  if (bytes.empty()) return bytes;
  if (encoding) return to_utf8(bytes, wxCSConv(wxString::FromUTF8(*encoding)));
  // ASCII is UTF-8 as it stands, and a file of gigabytes would take five times its size to convert.
  unsigned char all_bits = 0;
  for (const unsigned char byte : bytes) all_bits |= byte;
  if (all_bits < 0x80) return bytes;
  const wxConvAuto converter(wxFONTENCODING_CP1252);
  std::string text = to_utf8(bytes, converter);
  if (converter.IsUsingFallbackEncoding())
    notify({"it is not Unicode, and is read as Windows-1252", 0, {Setting::encoding}});
  return text;
}

}  // namespace queens::cli
