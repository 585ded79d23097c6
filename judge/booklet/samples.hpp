// Decides how each sample is placed on paper, which a style sheet cannot do because it cannot measure the text.
#pragma once

#include <string>
#include <string_view>

namespace xorjudge::booklet {

// Takes the HTML of a statement::Rendering, and marks its samples for pages/templates/booklet.css:
//
//   class="sample side-by-side"   It has one input and one output, and each fits into half of the page's width.
//   class="sample long"           It may continue on the next page.
//   <span class="line">           Each line of a <pre>. One that is wider than the page has the class "wrapped" too.
//
// Only the first 1,000 lines of a <pre> are kept. A placeholder says how many are left out.
std::string lay_out_samples(std::string_view html);

}  // namespace xorjudge::booklet
